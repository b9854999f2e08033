#!/usr/bin/env bash
# An optimised build of everything, with the compiler's warnings as errors.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

install_packages "${app_packages[@]}" "${test_packages[@]}"
configure -DRIPPLE_WERROR=ON
compile
