# What every stage starts with: strict mode, the top folder, and a build folder of its own.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source .ci/packages.sh

build=${RIPPLE_CI_BUILD:-$PWD/build-ci}/$(basename "$0" .sh)

# configure CMAKE_OPTION...
configure() {
    cmake -S . -B "$build" --log-level=WARNING "$@"
}

compile() {
    cmake --build "$build" --parallel "$(processors)"
}

# run_tests CTEST_OPTION...
run_tests() {
    ctest --test-dir "$build" --output-on-failure --no-tests=error --timeout 900 "$@"
}
