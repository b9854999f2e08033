# The Debian packages that each job needs, and their installation. Sourced by ./run and .ci/run.
# shellcheck shell=bash disable=SC2034

needed_packages=(
    build-essential cmake pkg-config
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libepoxy-dev libcglm-dev fonts-inter
    libjpeg-dev libpng-dev libgif-dev libwebp-dev libtiff-dev libheif-dev libexif-dev liblcms2-dev
    libzip-dev libfontconfig-dev libgl1-mesa-dri libegl1 libegl-mesa0 libgl1 frei0r-plugins-dev
    libfribidi-dev ffmpeg libxext-dev libxrandr-dev libxss-dev libxcomposite-dev libxdamage-dev
    libwayland-dev wayland-protocols
)
# A name that ends in ? is installed only where the system offers it.
app_packages=("${needed_packages[@]}" 'libheif-plugin-libde265?' 'libjxl-dev?')
test_packages=(
    libcmocka-dev python3-numpy python3-pil imagemagick libheif-examples libjpeg-turbo-progs ffmpeg melt
    xvfb xauth xdotool xclip wmctrl x11-apps x11-utils x11-xkb-utils openbox weston 'libjxl-tools?'
    x11-xserver-utils xcompmgr xscreensaver libglib2.0-bin xsettingsd fonts-wqy-microhei
    fonts-dejavu-core fonts-noto-color-emoji
)
bench_packages=(
    libcmocka-dev xvfb xauth
    gstreamer1.0-tools gstreamer1.0-plugins-base gstreamer1.0-plugins-good
)
lint_packages=(git clang-format clang-tidy shellcheck mypy python3-typeshed)
arm_packages=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross)
windows_packages=(gcc-mingw-w64-x86-64-win32) # clang-tidy finds the headers through the compiler
windows_app_packages=(
    build-essential cmake ninja-build pkg-config python3 meson nasm g++-mingw-w64-x86-64-posix
    libcglm-dev fonts-inter librsvg2-bin icoutils nsis zip
)

web_packages=(cmake ninja-build pkg-config dpkg-dev emscripten libcglm-dev fonts-inter librsvg2-bin
    zopfli)
# Node.js from its makers brings its own npm, and would be removed for Debian's.
command -v npm >/dev/null || web_packages+=(npm)

# Package, its name in pkg-config or - for a program, and the oldest version that builds Ripple.
# docs/install.md has the same table.
minimum_versions=(
    'cmake - 3.21'
    'libsdl2-dev sdl2 2.0.22'
    'libsdl2-image-dev SDL2_image 2.6'
    'libsdl2-ttf-dev SDL2_ttf 2.0.18'
    'libtiff-dev libtiff-4 4.5'
)
minimum_ffmpeg=5.1

say() {
    printf 'run: %s\n' "$*" >&2
}

processors() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# apt_as_root ARGUMENT...
apt_as_root() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" "$@" >&2 </dev/null
}

# A fresh container has no package lists, and so cannot tell what is on offer.
have_package_lists() {
    [[ -z $(apt-cache madison dpkg 2>/dev/null) ]] || return 0
    ((EUID == 0)) || command -v sudo >/dev/null || return 0
    say "fetching the package lists"
    apt_as_root update || true
}

# offered_version PACKAGE prints the version that apt would install or keep, if there is one.
offered_version() {
    LC_ALL=C apt-cache policy "$1" 2>/dev/null | sed -n 's/^ *Candidate: \([0-9]\)/\1/p' | head -n 1
}

# present_version PACKAGE MODULE prints the version in use, which may not have come from apt.
present_version() {
    if [[ $2 != - ]]; then
        pkg-config --modversion "$2"
    else
        "$1" -version | sed -n '1s/^[a-z]* version n\?\([0-9][0-9.]*\).*/\1/p'
    fi 2>/dev/null || true
}

# is_recent PACKAGE MODULE MINIMUM fails, and says so, if the version that would be used is older.
is_recent() {
    local version
    version=$(present_version "$1" "$2")
    if [[ -z $version ]] && has_apt; then
        version=$(offered_version "$1")
        version=${version#*:} # without Debian's epoch
    fi
    [[ -n $version ]] || return 0
    printf '%s\n' "$3" "$version" | sort --version-sort --check=quiet && return
    say "this system's $1 is ${version%%[-+~]*}, and Ripple needs $3 or later"
    return 1
}

# Fails if the build would. An old ffmpeg costs only video and clips, so it is just named.
check_versions() {
    local row package module minimum status=0
    if has_apt; then have_package_lists; fi
    for row in "${minimum_versions[@]}"; do
        read -r package module minimum <<<"$row"
        is_recent "$package" "$module" "$minimum" || status=1
    done
    is_recent ffmpeg - "$minimum_ffmpeg" || say "video and clips need the newer ffmpeg"
    return "$status"
}

# Prints the file chooser that suits the desktop, unless there is one already.
missing_chooser() {
    if command -v zenity >/dev/null || command -v kdialog >/dev/null; then
        return
    elif [[ ${XDG_CURRENT_DESKTOP-} == *KDE* ]]; then
        echo 'kdialog?'
    else
        echo 'zenity?'
    fi
}

# install_packages PACKAGE... installs those that are missing, and fails if it cannot.
install_packages() {
    if ! has_apt; then
        say "this system has no apt. It needs its own versions of these Debian packages: ${*%\?}"
        return 1
    fi
    local package missing=()
    for package in "$@"; do
        if is_installed "${package%\?}"; then
            continue
        elif [[ $package == *\? ]]; then
            have_package_lists
            [[ -n $(offered_version "${package%\?}") ]] || continue
        fi
        missing+=("${package%\?}")
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID == 0)); then
        say "installing ${missing[*]}"
    elif command -v sudo >/dev/null; then
        say "installing, through sudo, ${missing[*]}"
        sudo true || return 1
    else
        say "packages are missing, and there is no sudo. As root: apt-get install ${missing[*]}"
        return 1
    fi
    local install=(apt_as_root install --yes --no-install-recommends --no-remove "${missing[@]}")
    if ! "${install[@]}"; then
        say "the package lists may be old: updating them and trying again"
        # One unreachable source fails the update, though the others may have all that is needed.
        apt_as_root update || true
        "${install[@]}"
    fi
}
