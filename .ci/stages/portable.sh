#!/usr/bin/env bash
# The library's tests, pinned hashes included, built with clang and then for Windows under wine.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"
steady_addresses

install_packages build-essential cmake pkg-config libcmocka-dev clang \
    "${windows_packages[@]}" wine wine64
mkdir -p "$build"
builds=$(realpath "$build")

# test_library NAME CMAKE_OPTION...
test_library() {
    local build=$builds/$1
    configure -DRIPPLE_APP=OFF -DRIPPLE_WERROR=ON "${@:2}"
    compile
    run_tests --parallel "$(processors)" --tests-regex '^core\.'
    # Whatever kernels the processor has must have run, and not been skipped.
    local kernels
    for kernels in scalar $(grep -owE -m 1 'sse2|ssse3|avx2' /proc/cpuinfo); do
        grep "OK \].*pinned_hash on $kernels" "$build/Testing/Temporary/LastTest.log"
    done
}

test_library clang -DCMAKE_C_COMPILER=clang

export WINEPREFIX=$builds/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
export LC_ALL=C.UTF-8 # wine spells file names in the locale's encoding
unset DISPLAY WAYLAND_DISPLAY
# One server for the whole stage: a test that started its own would wait for it to end.
mkdir -p "$WINEPREFIX"
wineserver --persistent=60 >/dev/null 2>&1
trap 'wineserver --kill' EXIT
wine wineboot --init >"$builds/wine.log" 2>&1

PKG_CONFIG_LIBDIR=$PWD/tests/support/windows test_library mingw --toolchain "$PWD/.ci/mingw.cmake"

mingw=(x86_64-w64-mingw32-gcc -std=c11 -O1 -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror)
library=$builds/mingw/src/core
"${mingw[@]}" -Iinclude docs/example/pond.c "$library/libripple.dll.a" -o "$library/pond.exe"
(cd "$library" && wine pond.exe)

"${mingw[@]}" -Isrc -Itests -isystem tests/support/windows tests/os/windows_test.c \
    src/os/{disk,files,paths,portable,programs,windows*}.c src/common/{memory,names,problem,resource,text}.c \
    -static -lpthread -lole32 -luuid -o "$builds/system test.exe"
# The program's manifest, which makes UTF-8 the code page.
sed 's/@PROJECT_VERSION@/1.0.0/' packaging/windows/ripple.manifest.in \
    >"$builds/system test.exe.manifest"
rm -rf "$builds/scratch"
mkdir -p "$builds/scratch/linked"
ln -s linked "$builds/scratch/link" # wine cannot make one
(cd "$builds/scratch" && wine "../system test.exe")
