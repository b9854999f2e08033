#!/usr/bin/env bash
# The library's tests on 64-bit Arm under qemu-user, which must really run the NEON kernels.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

install_packages cmake pkg-config "${arm_packages[@]}" qemu-user

# Arm's cmocka is unpacked here with package lists of its own, so that the system does not gain a
# second architecture.
cmocka=$build/cmocka
fetch_cmocka() {
    mkdir -p "$cmocka"/apt/{lists/partial,cache}
    local apt=(apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64
        -o Dir::State::Lists="$cmocka/apt/lists" -o Dir::Cache="$cmocka/apt/cache")
    "${apt[@]}" update || true # a source without Arm packages does no harm
    (cd "$cmocka/apt" && "${apt[@]}" download libcmocka0:arm64 libcmocka-dev:arm64)
    for package in "$cmocka"/apt/*.deb; do
        dpkg-deb --extract "$package" "$cmocka"
    done
    rm -r "$cmocka/apt"
}

export PKG_CONFIG_SYSROOT_DIR=$cmocka
export PKG_CONFIG_LIBDIR=$cmocka/usr/lib/aarch64-linux-gnu/pkgconfig
export PKG_CONFIG_ALLOW_SYSTEM_CFLAGS=1 PKG_CONFIG_ALLOW_SYSTEM_LIBS=1
[[ -f $PKG_CONFIG_LIBDIR/cmocka.pc ]] || fetch_cmocka

configure --toolchain "$PWD/.ci/aarch64.cmake" -DRIPPLE_APP=OFF -DRIPPLE_WERROR=ON
compile
run_tests --parallel "$(processors)"

log=$build/Testing/Temporary/LastTest.log
if grep 'SKIPPED.* on neon$' "$log" || ! grep 'OK \].* on neon$' "$log"; then
    say "the NEON kernels did not run"
    exit 1
fi
