#!/usr/bin/env bash
# The formatter and the linters, on every tracked file. Any finding fails.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

install_packages "${app_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}" \
    "${arm_packages[@]}"

# tracked PATTERN... prints names for xargs -0.
tracked() {
    git -c safe.directory="$PWD" ls-files -z -- "$@"
}

tracked '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror
tracked run .ci/run '*.sh' | xargs -0 shellcheck --external-sources --exclude=SC2119

# Debian's own Python, which is the one that sees Debian's numpy.
/usr/bin/python3 -m mypy --strict --cache-dir "$build/mypy" assets/generator

# Headers are checked through the files that include them.
configure
neon=src/core/kernels/neon.c
tracked '*.c' ":!$neon" | xargs -0 -n 4 -P "$(processors)" clang-tidy --quiet -p "$build" \
    --extra-arg=-fno-caret-diagnostics
clang-tidy --quiet "$neon" -- --target=aarch64-linux-gnu -std=c11 -Iinclude -fno-caret-diagnostics
