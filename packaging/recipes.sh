# Builds static libraries for another system from Debian's sources, with only what Ripple uses of
# each. Here are the means, and the recipes that Windows and the web share. A recipe runs in its
# package's source, with `version` set.
# shellcheck shell=bash disable=SC2317 # the recipes are called by name
set -euo pipefail
shopt -s inherit_errexit

# The script that sources this sets these.
: "${system:?}" "${prefix:?}" "${toolchain:?}" "${compiler:?}" "${archiver:?}" "${optimise:?}" \
    "${jpeg_simd:?}"

work=$prefix/work
# shellcheck source=packaging/sources.sh
source "$(dirname "${BASH_SOURCE[0]}")/sources.sh"

export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig PKG_CONFIG_PATH=
jobs=$(nproc)
# Libraries are built again only when one of the two scripts changes, or the prefix is deleted.
recipes=$(cat "${BASH_SOURCE[@]}" | sha256sum)

# with_cmake TARGET OPTION... builds a library in ../made.
with_cmake() {
    cmake -S . -B ../made -G Ninja --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_{C,CXX}_FLAGS_RELEASE="$optimise -DNDEBUG" -DCMAKE_PREFIX_PATH="$prefix" \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" -DBUILD_SHARED_LIBS=OFF \
        "${@:2}"
    cmake --build ../made --target "$1" --parallel "$jobs"
}

# with_compiler NAME 'FLAGS' FILE... makes libNAME.a, where the package's own build adds nothing.
with_compiler() {
    local flags
    read -ra flags <<<"$2"
    printf '%s\0' "${@:3}" | xargs -0 -n 4 -P "$jobs" "$compiler" -c "$optimise" -DNDEBUG \
        -I. -I"$prefix/include" "${flags[@]}"
    rm -f "$prefix/lib/lib$1.a"
    "$archiver" rcs "$prefix/lib/lib$1.a" ./*.o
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
    module libzip "-lzip -lz ${zip_needs-}"
}

recipe_libpng1.6() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    rm pngtest.c
    with_compiler png '' png*.c
    headers . png.h pngconf.h pnglibconf.h
    module libpng '-lpng -lz'
}

recipe_libjpeg-turbo() {
    with_cmake jpeg-static -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF "$jpeg_simd"
    cp ../made/libjpeg.a "$prefix/lib"
    headers . jpeglib.h jerror.h jmorecfg.h ../made/jconfig.h
    module libjpeg -ljpeg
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

recipe_libsdl2-image() {
    local flags=(-DLOAD_{BMP,PCX,PNM,QOI,TGA,PNG,JPG} -DSDL_IMAGE_SAVE_{PNG,JPG}"=1")
    with_compiler SDL2_image "${flags[*]} -DSDL_IMAGE_USE_COMMON_BACKEND" IMG*.c
    headers . SDL_image.h
    module SDL2_image '-lSDL2_image -lpng -ljpeg -lz' sdl2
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
    echo "building $1 for $system" >&2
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

# begin PACKAGE ends the script if this one, the last of all, has been built.
begin() {
    if is_built "$1"; then exit; fi
    rm -rf "$work"
    mkdir -p "$prefix"/{built,include,lib/pkgconfig,licences,versions} "$work"
    list_sources
    cp -r /usr/include/cglm "$prefix/include"
    version=$(dpkg-query --show --showformat='${Version}' libcglm-dev) module cglm ''
}
