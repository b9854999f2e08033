#!/usr/bin/env bash
# The tests under AddressSanitizer and UBSan, with assertions on.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

install_packages "${app_packages[@]}" "${test_packages[@]}"
# GCC's `undefined` leaves out casts from floating point, which every drop's position goes through.
configure -DRIPPLE_SANITIZE=address,undefined,float-cast-overflow \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-O2
compile
UBSAN_OPTIONS=print_stacktrace=1 run_tests
