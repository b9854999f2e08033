#!/usr/bin/env bash
# webassembly.sh FOLDER [ROUNDS] builds frames.c there, and times the WebAssembly kernels in Node.js
# beside the native SSSE3 ones. It fails if they draw other bytes, or take over twice as long.
set -euo pipefail
build=$(realpath -m "${1:?name a folder to build in}") rounds=${2:-9}
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source tests/support/webassembly.sh

build_for_node "$build/wasm" bench_frames >&2
cmake -S . -B "$build/native" -G Ninja --log-level=WARNING -DRIPPLE_APP=OFF >&2
cmake --build "$build/native" --target bench_frames >&2

# Without --no-liftoff, a round might end before V8's optimising compiler has had its turn.
for ((round = 0; round < rounds; round++)); do
    for scene in breeze rain lake flow; do
        native=$("$build/native/tests/bench/bench_frames" $scene)
        wasm=$(node --no-liftoff "$build/wasm/tests/bench/bench_frames.js" $scene)
        echo "$scene $native $wasm"
    done
done | awk -v rounds="$rounds" '
    !($1 in native) { order[++count] = $1; native[$1] = $2; wasm[$1] = $4 }
    $2 < native[$1] { native[$1] = $2 }
    $4 < wasm[$1] { wasm[$1] = $4 }
    $3 "" != $5 "" { print "The frames of " $1 " differ."; failed = 1 }
    END {
        printf "1280x720 in a breeze: ms of processor time, the least of %d rounds.\n", rounds
        printf "  %-8s %8s %12s %10s\n", "", "SSSE3", "WebAssembly", "x SSSE3"
        for (i = 1; i <= count; i++) {
            s = order[i]
            printf "  %-8s %8.2f %12.2f %10.2f\n", s, native[s], wasm[s], wasm[s] / native[s]
            failed = failed || wasm[s] > 2 * native[s]
        }
        exit failed
    }'
