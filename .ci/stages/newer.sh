#!/usr/bin/env bash
# The test stage's build against what newer systems have, from conda-forge: a current ffmpeg, an
# LGPL one, and sdl2-compat over SDL 3. Name parts to run only those: current, lgpl, sdl.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

command -v micromamba >/dev/null || skip_stage "micromamba is not installed"
parts=("$@")
((${#parts[@]} > 0)) || parts=(current lgpl sdl)

# This only builds, and has nothing to do after the test stage.
./run test --show-only >/dev/null
mkdir -p "$build"
work=$(realpath "$build")
build=$PWD/build

# fetch NAME SPECIFICATION...
fetch() {
    rm -rf "${work:?}/$1-only"
    fetch_environment "$work/$1" "${@:2}"
}

# pick NAME FILE... links these files alone into NAME-only, so that all else stays the system's.
pick() {
    local file
    mkdir "$work/$1-only"
    for file in "${@:2}"; do
        ln -s "$(realpath -e "$work/$1/$file")" "$work/$1-only/${file##*/}"
    done
}

run_matching() {
    run_tests --parallel "$(($(processors) + 1))" --tests-regex "$1"
}

# with_ffmpeg NAME SPECIFICATION
with_ffmpeg() {
    fetch "$@"
    pick "$1" bin/ffmpeg bin/ffprobe
    PATH=$work/$1-only:$PATH
    ffmpeg -version | sed -n 1p
    local tests='^app\.(video|clips)'
    if [[ $(ffmpeg -hide_banner -filters) == *' frei0r '* ]]; then
        tests+='|^frei0r\.ffmpeg$'
    else
        record_skip "frei0r.ffmpeg (with the $1 ffmpeg)" "that ffmpeg was built without frei0r"
    fi
    run_matching "$tests"
}

with_sdl2_compat() {
    fetch sdl 'sdl2>=2.32.50' # the numbers from there on are sdl2-compat's
    # SDL 3 opens no Wayland window with older libraries than it was built for.
    pick sdl lib/lib{SDL2-2.0.so.0,SDL3.so.0,iconv.so.2,xkbcommon.so.0} \
        lib/libwayland-{client.so.0,cursor.so.0,egl.so.1}
    export LD_LIBRARY_PATH=$work/sdl-only
    ldd "$build/ripple" | grep -F "$work/sdl-only/libSDL2"
    run_matching '^app\.window_(2d|3d|hidden|wayland)$'
}

run_part() {
    case $1 in
    current) with_ffmpeg current 'ffmpeg >=9 gpl*' ;;
    lgpl) with_ffmpeg lgpl 'ffmpeg=*=lgpl*' ;;
    sdl) with_sdl2_compat ;;
    *) say "there is no part '$1'" && false ;;
    esac
}

# One part's failure does not hide the next one's. Left of `||`, a part would lose errexit.
status=0
set +e
for part in "${parts[@]}"; do
    (
        set -e
        run_part "$part"
    )
    status=$((status || $?))
done
exit "$status"
