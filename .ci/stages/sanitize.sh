#!/usr/bin/env bash
# The tests under AddressSanitizer and UBSan, with assertions on. Arguments go to ctest.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

install_packages "${app_packages[@]}" "${test_packages[@]}"
mkdir -p "$build"
"${CC:-cc}" -c -fPIC .ci/keep_libraries.c -o "$build/keep_libraries.o"
# GCC's `undefined` leaves out casts from floating point, which every drop's position goes through.
# Reports need no variables' places, which take a third of the compiler's time to track.
configure -DRIPPLE_SANITIZE=address,undefined,float-cast-overflow \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG='-O2 -fno-var-tracking' \
    -DCMAKE_EXE_LINKER_FLAGS="\"$(realpath "$build")/keep_libraries.o\""
compile
# A finding gets a status of its own, or a test that expects the program to fail would miss it.
# A small quarantine, so that freed memory does not pass for growth.
# Up to GCC 13, the leak checker may misread a loaded library's thread-local block, and crash.
export ASAN_OPTIONS=exitcode=99:quarantine_size_mb=32:intercept_tls_get_addr=0
UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 run_tests --parallel "$(processors)" "$@"
