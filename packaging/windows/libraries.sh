#!/usr/bin/env bash
# libraries.sh PREFIX builds the static Windows libraries.
# shellcheck disable=SC2317 # the recipes are called by name
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
system=Windows prefix=$(realpath -m "$1") toolchain=$here/toolchain.cmake
compiler=x86_64-w64-mingw32-gcc-posix archiver=x86_64-w64-mingw32-ar
optimise=-O1 # it builds sooner than -O2, and Ripple draws the water itself
jpeg_simd=-DREQUIRE_SIMD=ON zip_needs=-ladvapi32
# shellcheck source=packaging/recipes.sh
source "$here/../recipes.sh"

recipe_libsdl2() {
    # Every file includes this, and reading it would take half of the time.
    echo 'target_precompile_headers(SDL2-static PRIVATE <x86intrin.h>)' >>CMakeLists.txt
    with_cmake SDL2-static -DSDL_{SHARED,TEST,AUDIO,JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER}=OFF \
        -DSDL_{LOCALE,DIRECTX,RENDER_D3D,XINPUT,WASAPI,VULKAN,OPENGLES,OFFSCREEN}=OFF -DSDL_STATIC=ON
    cp ../made/libSDL2.a "$prefix/lib"
    headers . include/*.h
    headers . "$(find ../made -name SDL_config.h -print -quit)"
    module sdl2 '-lSDL2 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm'
}

recipe_libsdl2-ttf() {
    with_compiler SDL2_ttf -DTTF_USE_HARFBUZZ=0 SDL_ttf.c
    headers . SDL_ttf.h
    module SDL2_ttf '-lSDL2_ttf -lfreetype -lz' sdl2
}

recipe_freetype() {
    with_cmake freetype -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON -DFT_REQUIRE_ZLIB=ON
    cp ../made/libfreetype.a "$prefix/lib"
    cp -r include/. ../made/include/. "$prefix/include"
}

recipe_fribidi() {
    cd lib
    sed -E 's/@SIZEOF_INT@/4/; s/@FRIBIDI_MSVC[A-Z_]*@//; s/@[A-Z_]+@/0/' fribidi-config.h.in \
        >fribidi-config.h
    with_compiler fribidi '-DFRIBIDI_LIB_STATIC -DHAVE_STDLIB_H -DHAVE_STRING_H -DHAVE_STRINGIZE' ./*.c
    sed -i '1i #define FRIBIDI_LIB_STATIC' fribidi.h
    headers . fribidi*.h
    module fribidi -lfribidi
    cd ..
}

recipe_giflib() {
    with_compiler gif '' dgif_lib.c gif_err.c gifalloc.c openbsd-reallocarray.c
    headers . gif_lib.h
}

recipe_libwebp() {
    with_compiler webp '' src/{dec,demux,utils}/*.c \
        src/dsp/{alpha_processing,dec,filters,lossless,rescaler,upsampling,yuv}{,_sse2}.c \
        src/dsp/{cpu,dec_clip_tables}.c
    headers webp src/webp/*.h
    module libwebp -lwebp
    module libwebpdemux -lwebp
}

recipe_tiff() {
    with_cmake tiff -Dtiff-{tools,tests,contrib,docs}=OFF \
        -D{cxx,jbig,lerc,libdeflate,lzma,webp,zstd}=OFF
    cp ../made/libtiff/libtiff.a "$prefix/lib"
    headers . libtiff/tiff{,io}.h ../made/libtiff/tiffconf.h \
        "$(find ../made libtiff -name tiffvers.h -print -quit)"
    module libtiff-4 '-ltiff -ljpeg -lz'
}

recipe_libepoxy() {
    python3 src/gen_dispatch.py --source --header --srcdir src --includedir include/epoxy \
        registry/gl.xml registry/wgl.xml
    printf '#define ENABLE_%s 0\n' GLX EGL X11 >config.h
    # Its thousands of functions run once each, to look up an address, so none is optimised.
    with_compiler epoxy '-O0 -Iinclude -Isrc' src/dispatch_{common,wgl}.c src/*_generated_dispatch.c
    headers epoxy include/epoxy/*.h
    module epoxy '-lepoxy -lopengl32 -lgdi32'
}

recipe_libde265() {
    sed -i '/add_subdirectory *(encoder)/d; /en265\.cc/d' libde265/CMakeLists.txt
    with_cmake de265 -DENABLE_{SDL,DECODER,ENCODER}=OFF
    cp ../made/libde265/libde265.a "$prefix/lib"
    headers libde265 libde265/de265.h ../made/libde265/de265-version.h
}

recipe_libheif() {
    with_cmake heif -DWITH_{EXAMPLES,X265,DAV1D,AOM_ENCODER,AOM_DECODER,SvtEnc,RAV1E}=OFF \
        -DENABLE_PLUGIN_LOADING=OFF -DCMAKE_CXX_FLAGS=-DLIBDE265_STATIC_BUILD
    cp ../made/libheif/libheif.a "$prefix/lib"
    headers libheif libheif/heif.h ../made/libheif/heif_version.h
    module libheif '-lheif -lde265 -l:libstdc++.a'
}

begin libsdl2-ttf
# In two queues, since configuring uses only one processor.
build libsdl2 libde265 libheif &
trap wait EXIT
build zlib libpng1.6 libjpeg-turbo tiff giflib libwebp libexif lcms2 libepoxy freetype libzip fribidi
wait $!
build libsdl2-image libsdl2-ttf
rm -rf "$work"
