#!/usr/bin/env bash
# The README's test command, which installs its own packages, with the compiler's warnings as
# errors. The stages newer, windows and package use the same build.
RIPPLE_WERROR=ON exec "$(dirname "$0")/../../run" test
