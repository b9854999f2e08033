# Builds libripple's tests and benchmarks for Node.js. Source it in the top folder.
# shellcheck shell=bash

# Debian's Emscripten finds its own modules there, whoever's Node.js runs it.
export NODE_PATH=/usr/share/nodejs

# build_for_node FOLDER TARGET...
build_for_node() {
    # SINGLE_FILE, since an old Emscripten cannot load a second file in a new Node.js. A test links
    # quickly at -O0, which leaves the compiler's work as it is.
    PKG_CONFIG_LIBDIR=$PWD/tests/support/windows cmake -S . -B "$1" -G Ninja --log-level=WARNING \
        --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" \
        -DRIPPLE_{APP,INSTALL}=OFF -DRIPPLE_{SCALAR,WERROR}=ON \
        -DCMAKE_EXE_LINKER_FLAGS='-O0 -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME'
    cmake --build "$1" --parallel "$(nproc)" --target "${@:2}"
}
