#!/usr/bin/env bash
# The README's test command, which installs its own packages.
exec "$(dirname "$0")/../../run" test
