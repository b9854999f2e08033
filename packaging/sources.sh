# Fetches source packages from the system's own apt sources, whose settings it leaves alone.
# shellcheck shell=bash

# The caller sets `work`, a folder that is ours to fill.
: "${work:?}"
apt_options=(-o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/apt/parts"
    -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt"
    -o "APT::Sandbox::User=$(id -un)")

# Makes a private copy of apt's sources that asks for source packages, and fetches its lists.
list_sources() {
    local list parts file
    eval "$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
    mkdir -p "$work/apt/parts" "$work/apt/lists/partial"
    for file in "$list" "$parts"/*.list "$parts"/*.sources; do
        [[ -f $file ]] || continue
        sed -E '/^deb-src\s/d; s/^deb\s/deb-src /; s/^Types:.*/Types: deb-src/' "$file" \
            >"$work/apt/parts/${file##*/}"
    done
    # One unreachable source fails the update, though the others may have all that is needed.
    apt-get "${apt_options[@]}" -qq update || true
}

# download PACKAGE=VERSION APT_OPTION...
download() {
    apt-get "${apt_options[@]}" -qq source --only-source --download-only "$@"
}

# download_newest PACKAGE gets the newest version that can be had, and prints it.
# A mirror may list files that it lacks: then an older revision serves, or else upstream's archive.
download_newest() {
    local version versions
    mapfile -t versions < <(apt-cache "${apt_options[@]}" madison "$1" |
        awk -v name="$1" '$1 == name && / Sources$/ && !seen[$3]++ { print $3 }')
    for version in "${versions[@]}"; do
        download "$1=$version" >&2 && echo "$version" && return
        rm -f ./*.dsc
    done
    for version in "${versions[@]}"; do
        download "$1=$version" --tar-only >&2 && echo "${version%-*}" && return
    done
    echo "apt supplies no source package $1: check the network and apt's sources" >&2
    return 1
}

# fetch_source PACKAGE unpacks it into ./source, and prints its version. If the caller sets
# `kept_sources`, the download is kept in that folder, and one that is already there is used.
fetch_source() {
    local kept=${kept_sources:+$kept_sources/$1}
    if [[ $kept && -f $kept/version ]]; then
        cp "$kept"/* .
    else
        download_newest "$1" >version || return
        [[ -z $kept ]] || install -D -m 644 -t "$kept" ./*_* version || return
    fi
    if compgen -G './*.dsc' >/dev/null; then
        # apt has checked the files against its signed lists.
        dpkg-source --no-check --extract ./*.dsc source >&2
    else
        mkdir source && tar -xf ./*.orig.tar.*z* -C source --strip-components=1
    fi && cat version
}
