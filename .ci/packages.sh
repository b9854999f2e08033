# The Debian packages that each job needs, and their installation. Sourced by ./run and .ci/run.
# shellcheck shell=bash disable=SC2034

app_packages=(
    build-essential cmake pkg-config
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libepoxy-dev libcglm-dev fonts-inter
    libjpeg-dev libpng-dev libgif-dev libwebp-dev libtiff-dev libheif-dev libexif-dev liblcms2-dev
    libgl1-mesa-dri libegl1 libegl-mesa0 libgl1 frei0r-plugins-dev ffmpeg
)
test_packages=(
    libcmocka-dev python3-numpy python3-pil imagemagick libheif-examples ffmpeg melt
    xvfb xauth xdotool xclip wmctrl x11-apps x11-utils x11-xkb-utils openbox
)
bench_packages=(
    libcmocka-dev xvfb xauth
    gstreamer1.0-tools gstreamer1.0-plugins-base gstreamer1.0-plugins-good
)
lint_packages=(git clang-format clang-tidy shellcheck mypy python3-typeshed)
arm_packages=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross)
windows_packages=(gcc-mingw-w64-x86-64-win32) # clang-tidy finds the headers through the compiler

say() {
    printf 'run: %s\n' "$*" >&2
}

processors() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
}

# install_packages PACKAGE... installs those that are missing, and fails if it cannot.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "this system has no apt. It needs its own versions of these Debian packages: $*"
        return 1
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if ((EUID == 0)); then
        say "installing ${missing[*]}"
    elif command -v sudo >/dev/null; then
        say "installing, through sudo, ${missing[*]}"
        sudo true || return 1
        apt=(sudo "${apt[@]}")
    else
        say "packages are missing, and there is no sudo. As root: apt-get install ${missing[*]}"
        return 1
    fi
    local install=("${apt[@]}" install --yes --no-install-recommends --no-remove "${missing[@]}")
    if ! "${install[@]}" >&2 </dev/null; then
        say "the package lists may be old: updating them and trying again"
        # One unreachable source fails the update, though the others may have all that is needed.
        "${apt[@]}" update >&2 </dev/null || true
        "${install[@]}" >&2 </dev/null
    fi
}
