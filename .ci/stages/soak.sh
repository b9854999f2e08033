#!/usr/bin/env bash
# ThreadSanitizer and libFuzzer, briefly and from a fixed seed. With RIPPLE_SOAK_MINUTES, the
# fuzzers run far longer, and so do the soak tests, under AddressSanitizer.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

install_packages "${app_packages[@]}" "${test_packages[@]}" clang libclang-rt-dev
top=$build

build=$top/threads
configure -DRIPPLE_SANITIZE=thread -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-O1
cmake --build "$build" --parallel "$(processors)" --target ripple view_pond_test window_opening_test
# ThreadSanitizer cannot cope with every layout that address randomisation picks.
steady=(setarch --addr-no-randomize)
"${steady[@]}" ctest --test-dir "$build" --output-on-failure --no-tests=error --timeout 900 \
    -R '^(view.pond|window.opening)$'
small=(--threads 4 --size 320x180 --seconds 1)
"${steady[@]}" "$build/ripple" render --scene lake "${small[@]}" -o "$build/clip.mp4"
HOME=$build XDG_CONFIG_HOME=$build/config SDL_VIDEODRIVER=dummy \
    "${steady[@]}" "$build/ripple" "$build/clip.mp4" "${small[@]}" --seconds 3

build=$top/fuzz
configure -DCMAKE_C_COMPILER=clang -DRIPPLE_SANITIZE=fuzzer-no-link,address,undefined \
    -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-O1
rm -rf "$build/inputs"
/usr/bin/python3 tests/soak/seeds.py "$build/inputs"
length=(-runs=10000)
[[ -z ${RIPPLE_SOAK_MINUTES-} ]] || length=(-max_total_time=60)
parsers=(options scene picture)
cmake --build "$build" --parallel "$(processors)" --target "${parsers[@]/#/fuzz_}"
for parser in "${parsers[@]}"; do
    # The largest picture allowed takes a gigabyte, and as much again to turn.
    "${steady[@]}" "$build/tests/soak/fuzz_$parser" -seed=1 "${length[@]}" -max_len=2048 \
        -timeout=600 -rss_limit_mb=6000 -verbosity=0 -print_funcs=0 -artifact_prefix="$build/" \
        "$build/inputs/$parser"
done

if [[ -n ${RIPPLE_SOAK_MINUTES-} ]]; then
    bash .ci/stages/sanitize.sh --verbose --timeout 0 -R soak
fi
