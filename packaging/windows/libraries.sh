#!/usr/bin/env bash
# libraries.sh PREFIX builds the static Windows libraries, with only what Ripple uses of each.
# They are built again only when this file changes, or PREFIX is deleted.
# shellcheck disable=SC2317 # the recipes are called by name
set -euo pipefail
shopt -s inherit_errexit
here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
prefix=$(realpath -m "$1")
work=$prefix/work
# shellcheck source=packaging/windows/sources.sh
source "$here/sources.sh"

export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=
jobs=$(nproc)
recipes=$(sha256sum <"$here/libraries.sh")

# A recipe runs in its package's source, with `version` set.
# -O1 builds sooner than -O2, and Ripple draws the water itself.

# with_cmake TARGET OPTION... builds a library in ../made.
with_cmake() {
    cmake -S . -B ../made -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG' -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF "${@:2}"
    cmake --build ../made --target "$1" --parallel "$jobs"
}

# with_compiler NAME 'FLAGS' FILE... makes libNAME.a, where the package's own build adds nothing.
with_compiler() {
    local flags
    read -ra flags <<<"$2"
    printf '%s\0' "${@:3}" | xargs -0 -n 4 -P "$jobs" x86_64-w64-mingw32-gcc-posix -c -O1 -DNDEBUG \
        -I. -I"$prefix/include" "${flags[@]}"
    rm -f "$prefix/lib/lib$1.a"
    x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

# headers FOLDER FILE...
headers() {
    install -D -m 644 -t "$prefix/include/$1" "${@:2}"
}

# module NAME 'LIBRARIES' [MODULE] describes it to pkg-config, with all that a static link needs.
module() {
    local number=${version#*:}
    # shellcheck disable=SC2016 # pkg-config's variables
    printf '%s\n' "Name: $1" "Description: $1" "Version: ${number%%[-+~]*}" \
        'Cflags: -I${pcfiledir}/../../include' 'Libs: -L${pcfiledir}/.. '"$2" \
        "Requires: ${3-}" >"$PKG_CONFIG_LIBDIR/$1.pc"
}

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

recipe_libsdl2-image() {
    local flags=(-DLOAD_{BMP,PCX,PNM,QOI,TGA,PNG,JPG} -DSDL_IMAGE_SAVE_{PNG,JPG}"=1")
    with_compiler SDL2_image "${flags[*]} -DSDL_IMAGE_USE_COMMON_BACKEND" IMG*.c
    headers . SDL_image.h
    module SDL2_image '-lSDL2_image -lpng -ljpeg -lz' sdl2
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

recipe_zlib() {
    with_compiler z '' adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c
    headers . zlib.h zconf.h
    module zlib -lz
}

recipe_libzip() {
    with_cmake zip -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF \
        -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
    cp ../made/lib/libzip.a "$prefix/lib"
    headers . lib/zip.h ../made/zipconf.h
    module libzip '-lzip -lz -ladvapi32'
}

recipe_libpng1.6() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    rm pngtest.c
    with_compiler png '' png*.c
    headers . png.h pngconf.h pnglibconf.h
    module libpng '-lpng -lz'
}

recipe_libjpeg-turbo() {
    with_cmake jpeg-static -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF -DREQUIRE_SIMD=ON
    cp ../made/libjpeg.a "$prefix/lib"
    headers . jpeglib.h jerror.h jmorecfg.h ../made/jconfig.h
    module libjpeg -ljpeg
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

recipe_libexif() {
    echo '#define GETTEXT_PACKAGE "libexif"' >config.h
    echo '#include <stdint.h>' >libexif/_stdint.h
    with_compiler exif '' libexif/*.c libexif/*/*.c
    headers libexif libexif/*.h
    module libexif -lexif
}

recipe_lcms2() {
    with_compiler lcms2 -Iinclude src/*.c
    headers . include/lcms2.h
    module lcms2 -llcms2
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

# The authors' own terms, and Debian's account of every file where the source has one.
licences() {
    local file found=1
    for file in COPYING* LICENSE* README.ijg docs/FTL.TXT debian/copyright; do
        [[ -f $file ]] || continue
        printf '\n======== %s\n\n' "$file"
        cat "$file"
        found=0
    done
    return "$found"
}

is_built() {
    [[ $(cat "$prefix/built/$1" 2>/dev/null) == "$recipes" ]]
}

# build_one PACKAGE runs in a shell of its own, and shows its log only if it fails.
build_one() (
    echo "building $1 for Windows" >&2
    folder=$work/$1
    mkdir "$folder"
    cd "$folder"
    trap '(($? == 0)) || { tail -n 30 "$folder/log"; echo "see $folder/log"; } >&3' EXIT
    exec 3>&2 >log 2>&1
    version=$(fetch_source "$1")
    cd source
    "recipe_$1"
    licences >"$prefix/licences/$1.txt"
    echo "$version" >"$prefix/versions/$1"
    echo "$recipes" >"$prefix/built/$1"
    rm -rf "$folder"
)

build() {
    local package
    for package in "$@"; do
        is_built "$package" || build_one "$package"
    done
}

# The last of all to be built.
if is_built libsdl2-ttf; then exit; fi
rm -rf "$work"
mkdir -p "$prefix"/{built,include,lib/pkgconfig,licences,versions} "$work"
list_sources

# In two queues, since configuring uses only one processor.
build libsdl2 libde265 libheif &
trap wait EXIT
build zlib libpng1.6 libjpeg-turbo tiff giflib libwebp libexif lcms2 libepoxy freetype libzip
wait $!
cp -r /usr/include/cglm "$prefix/include"
version=$(dpkg-query --show --showformat='${Version}' libcglm-dev) module cglm ''
build libsdl2-image libsdl2-ttf
rm -rf "$work"
