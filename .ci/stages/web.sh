#!/usr/bin/env bash
# What ./run web makes, used in Chromium and Firefox, and compared with the test stage's build.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

install_packages "${app_packages[@]}" "${test_packages[@]}" chromium firefox-esr unzip
# This only builds, and has nothing to do after the test stage.
./run test --show-only >/dev/null
./run web build -DRIPPLE_WERROR=ON

# Playwright needs a newer Node.js than Debian 12's.
if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then
    command -v micromamba >/dev/null || skip_stage "there is neither Node.js 20 nor micromamba"
    fetch_environment "$build-node" 'nodejs>=20'
    PATH=$build-node/bin:$PATH
fi

export RIPPLE=$PWD/build/ripple RIPPLE_WEB=$PWD/build/web
status=0
bash tests/web/kernels.sh "$build" || status=1
# One file at a time, since a browser fills two processors.
for file in tests/web/*.test.mjs; do
    node --test --test-reporter=spec "$file" || status=1
done
exit "$status"
