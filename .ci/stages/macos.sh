#!/usr/bin/env bash
# Compiles the program against macOS's C headers, which zig has. It cannot be linked.
# shellcheck source=.ci/stage.sh
source "$(dirname "$0")/../stage.sh"

command -v micromamba >/dev/null || skip_stage "micromamba is not installed"
install_packages "${app_packages[@]}" clang
mkdir -p "$build"
work=$(realpath "$build")
system=$work/zig/lib/zig/libc/include/any-macos-any
[[ -d $system ]] || fetch_environment "$work/zig" zig

# Linux's libraries are described again, without the folders that hold its C headers too.
borrow_headers "$work/headers" macos
mkdir -p "$work/modules"
for module in sdl2 SDL2_image SDL2_ttf epoxy cglm libjpeg libpng libwebp libwebpdemux libtiff-4 \
    fribidi libexif lcms2 libzip zlib libheif libjxl; do
    version=$(pkg-config --modversion "$module" 2>/dev/null) || continue
    printf '%s\n' "Name: $module" "Description: $module" "Version: $version" \
        "Cflags: -I\${pcfiledir}/../headers" >"$work/modules/$module.pc"
done
export PKG_CONFIG_LIBDIR=$work/modules

# compile_for PROCESSOR CMAKE_OPTION... makes every object file, and lists their sources.
# math.h declares functions of _Float16, which an older clang lacks on x86.
compile_for() {
    local build=$work/$1 objects
    configure -DCMAKE_SYSTEM_NAME=Darwin -DCMAKE_SYSTEM_PROCESSOR="$1" \
        -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET="$1-apple-macos13" \
        -DCMAKE_C_FLAGS="-D_Float16=float -nostdlibinc -idirafter '$system'" \
        -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_AR="$(type -P ar)" \
        -DCMAKE_BUILD_TYPE=None -DCMAKE_{RANLIB,INSTALL_NAME_TOOL}="$(type -P true)" \
        -DGIF_{INCLUDE_DIR,LIBRARY}="$work/headers" -DRIPPLE_TESTS=OFF -DRIPPLE_WERROR=ON "${@:2}"
    mapfile -t objects < <(ninja -C "$build" -t targets all | sed -n 's/\(\.c\.o\): .*/\1/p')
    ninja -C "$build" -k 0 -j "$(processors)" "${objects[@]}" >"$build/log" ||
        { grep -v '^\[' "$build/log" && false; }
    ninja -C "$build" -t inputs "${objects[@]}" | grep -o 'src/.*\.c$' >>"$work/compiled"
}

: >"$work/compiled"
compile_for aarch64
compile_for x86_64 -DRIPPLE_HEIF=OFF -DRIPPLE_JXL=OFF

others='/(windows|x11|wayland|login|fontconfig|frei0r/|web|wasm)'
if [[ ! -e $work/modules/libjxl.pc ]]; then
    record_skip jxl.c "libjxl is not installed"
    others+='|/jxl\.c'
fi
left_out=$(find src -name '*.c' | grep -vE "$others" | { grep -vxFf "$work/compiled" || true; })
[[ -z $left_out ]] || { say "not compiled for macOS: $left_out" && false; }
say "compiled $(sort -u "$work/compiled" | wc -l) files for macOS"
