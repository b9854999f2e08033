#!/usr/bin/env bash
# libraries.sh PREFIX builds the libraries that the app needs in a browser, as WebAssembly.
# shellcheck disable=SC2317 # the recipes are called by name
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
system='the web' prefix=$(realpath -m "$1")
toolchain=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake
compiler=emcc archiver=emar optimise=-O2 jpeg_simd=-DWITH_SIMD=OFF
# CMake runs its probes in Node.js, where an old Emscripten could not load a second file.
export LDFLAGS=-sSINGLE_FILE
# shellcheck source=packaging/recipes.sh
source "$here/../recipes.sh"

# The page does all input and output, so SDL has only its dummy drivers. It still gives the shared
# code its queue of events, its keys' names and its windows' sizes.
recipe_libsdl2() {
    sed -i -E '/define SDL_(VIDEO_(DRIVER_EMSCRIPTEN|OPENGL|RENDER)|JOYSTICK_EMSCRIPTEN|AUDIO_DRIVER)/d
        s/^#define SDL_HAPTIC_DISABLED.*/&\n#define SDL_AUDIO_DISABLED 1\n#define SDL_JOYSTICK_DISABLED 1/
        s/^#define SDL_TIMER_UNIX.*/&\n#define SDL_VIDEO_DRIVER_DUMMY 1\n#define SDL_RENDER_DISABLED 1/
        /define SDL_SENSOR_/c #define SDL_SENSOR_DISABLED 1' include/SDL_config_emscripten.h
    with_compiler SDL2 '-Iinclude -Os' src/*.c \
        src/{atomic,cpuinfo,events,file,render,stdlib,thread,timer,video}/*.c \
        src/{thread/generic,timer/unix,video/dummy,video/yuv2rgb}/*.c
    headers . include/*.h
    module sdl2 -lSDL2
}

begin libsdl2-image
# In two queues, since configuring uses only one processor.
(build zlib libzip) &
trap wait EXIT
build libsdl2 libjpeg-turbo libexif lcms2
wait $!
build libpng1.6 libsdl2-image
rm -rf "$work"
