# What every stage starts with: strict mode, the top folder, and a build folder of its own.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
# Says which command ended the stage, since some fail without a word.
trap 'echo "$BASH_COMMAND ended with status $?" >&2' ERR
set -o errtrace
source .ci/packages.sh
source .ci/skips.sh

build=${RIPPLE_CI_BUILD:-$PWD/build-ci}/$(basename "$0" .sh)

# configure CMAKE_OPTION...
configure() {
    install_packages ninja-build
    # make would leave a processor idle at the end of every library. An older folder keeps its own.
    CMAKE_GENERATOR=Ninja cmake -S . -B "$build" --log-level=WARNING "$@"
}

compile() {
    cmake --build "$build" --parallel "$(processors)"
}

# run_tests CTEST_OPTION...
run_tests() {
    test_build "$build" "$@"
}

# run_python_check MODULE runs a module of tests/app that ctest leaves to a stage.
run_python_check() {
    (cd tests/app && ../support/run_test.sh "$1" /usr/bin/python3 -B -m unittest --verbose "$1")
}

# A stage that uses wine begins with this. Linux starts the heap at random within a gigabyte. Now
# and then that covers the one address where wine must map Windows' shared data, and wine ends with
# status 1. So the stage starts again without random addresses, where the system allows it.
steady_addresses() {
    local no_randomize=0x40000
    if ((!(0x$(</proc/self/personality) & no_randomize))) && setarch -R true 2>/dev/null; then
        exec setarch -R bash ".ci/stages/${0##*/}"
    fi
}

# skip_stage REASON
skip_stage() {
    record_skip 'the whole stage' "$1"
    exit 0
}

# fetch_environment FOLDER SPECIFICATION... installs programs from conda-forge into FOLDER/bin. The
# folder is made anew each time, so that it holds today's versions.
fetch_environment() {
    rm -rf "$1"
    micromamba create --quiet --yes --prefix "$(realpath -m "$1")" \
        --override-channels --channel conda-forge "${@:2}" >/dev/null
}

# borrow_headers FOLDER windows|macos|web gathers the libraries' headers there, without Linux's own,
# for a compiler that only needs to read them.
borrow_headers() {
    local all=/usr/include native driver=COCOA
    native=$all/$(cc -dumpmachine)
    [[ $2 != windows ]] || driver=WINDOWS
    [[ $2 != web ]] || driver=DUMMY
    rm -rf "$1"
    mkdir -p "$1"
    cp -rL "$all"/{SDL2,fribidi}/* "$all"/{cglm,epoxy,KHR,libexif,webp} "$all"/{gif_lib,lcms2,zip,zipconf,zlib,zconf}.h \
        "$all"/{jerror,jmorecfg,jpeglib,png,pngconf,pnglibconf}.h "$native"/{jconfig,tiff*}.h "$1"
    # Some releases keep these among the headers of one processor.
    find "$all" "$native" -maxdepth 1 \( -name libheif -o -name jxl \) -exec cp -r -t "$1" {} +
    {
        grep -vE 'define (SDL_VIDEO_DRIVER_|HAVE_(ALLOCA|MALLOC|ICONV|IMMINTRIN)_H)' \
            "$native/SDL2/_real_SDL_config.h"
        echo "#define SDL_VIDEO_DRIVER_$driver 1"
    } >"$1/SDL_config.h"
}
