#!/usr/bin/env bash
# What ./run windows makes, used under wine, and compared with the test stage's build.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"
steady_addresses

install_packages "${app_packages[@]}" "${test_packages[@]}" "${windows_app_packages[@]}" wine wine64
# This only builds, and has nothing to do after the test stage.
./run test --show-only >/dev/null
./run windows -DRIPPLE_WERROR=ON

export RIPPLE=$PWD/build/ripple RIPPLE_WINDOWS=$PWD/build/windows
run_python_check windows_check
