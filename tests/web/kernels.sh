#!/usr/bin/env bash
# kernels.sh FOLDER builds there the library's tests that pin a hash or draw sprites, and runs them
# in Node.js. They must really run the WebAssembly kernels.
set -euo pipefail
build=$(realpath -m "${1:?name a folder to build in}")
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source tests/support/webassembly.sh

names=(breeze drift flow hashes lake sprites water)
targets=("${names[@]/%/_test}")
build_for_node "$build" "${targets[@]/#/core_}"
ctest --test-dir "$build" --output-on-failure --parallel "$(nproc)" \
    --tests-regex "^core\.($(IFS='|' && echo "${names[*]}"))$"

log=$build/Testing/Temporary/LastTest.log
if grep 'SKIPPED.* on wasm$' "$log" || ! grep -q 'OK \].* on wasm$' "$log"; then
    echo "the WebAssembly kernels did not run" >&2
    exit 1
fi
