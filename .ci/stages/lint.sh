#!/usr/bin/env bash
# The formatter and the linters, on every tracked file. Any finding fails.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

install_packages "${app_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}" \
    "${arm_packages[@]}" "${windows_packages[@]}" "${web_packages[@]}"

# tracked PATTERN... prints names for xargs -0.
tracked() {
    git -c safe.directory="$PWD" ls-files -z -- "$@"
}

# One linter's findings do not hide the next one's.
status=0
tracked '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror || status=1
tracked run .ci/run '*.sh' | xargs -0 shellcheck --external-sources --exclude=SC2119 || status=1

# Debian 12 has no ruff.
if ! command -v ruff >/dev/null && command -v micromamba >/dev/null; then
    fetch_environment "$build/ruff" 'ruff=0.16'
    PATH=$build/ruff/bin:$PATH
fi
if command -v ruff >/dev/null; then
    tracked '*.py' | xargs -0 ruff check --quiet --no-cache --config .ci/ruff.toml || status=1
else
    record_skip ruff "neither it nor micromamba is installed"
fi

# Debian's own Python is the one that sees Debian's numpy.
/usr/bin/python3 -m mypy --strict --cache-dir "$build/mypy" assets/generator || status=1

bash packaging/web/modules.sh
(
    cd src/web
    node_modules/.bin/biome ci --config-path=. --error-on-warnings . ../../tests/{bench,web} &&
        node_modules/.bin/tsc -p . && node_modules/.bin/tsc -p offline
) || status=1

# Headers are checked through the files that include them. One file a run: the analyser loses
# track of va_start in every file after its first.
configure
neon=src/core/kernels/neon.c
tidy=(clang-tidy --quiet --extra-arg=-fno-caret-diagnostics)
windows=('*/windows*.c') # in the file's name or its folder's
web=('*/web_*.c' '*/web.c' '*/web/*.c' '*/wasm.c')
borrow_headers "$build/headers" windows
tracked '*.c' ":!$neon" "${windows[@]/#/:!}" "${web[@]/#/:!}" |
    xargs -0 -n 1 -P "$(processors)" "${tidy[@]}" -p "$build" || status=1
tracked "${windows[@]}" | xargs -0 -I '{}' -P "$(processors)" "${tidy[@]}" '{}' -- \
    --target=x86_64-w64-mingw32 -std=c11 -Isrc -Itests -isystem tests/support/windows \
    -Iinclude -isystem "$build/headers" || status=1
borrow_headers "$build/web-headers" web
tracked "${web[@]}" | xargs -0 -I '{}' -P "$(processors)" "${tidy[@]}" '{}' -- \
    --target=wasm32-unknown-emscripten --sysroot="$(em-config CACHE)/sysroot" -msimd128 -std=c11 \
    -Isrc -Iinclude -I"$build/src/common" -isystem "$build/web-headers" || status=1
"${tidy[@]}" "$neon" -- --target=aarch64-linux-gnu -std=c11 -Isrc -Iinclude || status=1
exit "$status"
