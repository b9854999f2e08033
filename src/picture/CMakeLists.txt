# Decoders, one file a format, and what follows them: orientation, colour and scaling.
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET GLOBAL
    libjpeg libpng libwebp libwebpdemux libtiff-4>=4.5 libexif lcms2)
find_package(GIF 5.1 REQUIRED)

option(RIPPLE_HEIF "Open HEIC and AVIF pictures, if libheif is there" ON)
set(heif formats/heif_absent.c)
if(RIPPLE_HEIF)
    pkg_check_modules(HEIF IMPORTED_TARGET GLOBAL libheif>=1.13)
    if(HEIF_FOUND)
        set(heif formats/heif.c)
        set(heif_library PkgConfig::HEIF)
    endif()
endif()

option(RIPPLE_JXL "Open JPEG XL pictures, if libjxl is there" ON)
set(jxl formats/jxl_absent.c)
if(RIPPLE_JXL)
    pkg_check_modules(JXL IMPORTED_TARGET GLOBAL libjxl>=0.7)
    if(JXL_FOUND)
        set(jxl formats/jxl.c)
        set(jxl_library PkgConfig::JXL)
    endif()
endif()

ripple_part(picture
    SOURCES codes.c colours.c decoding.c orientation.c picture.c scale.c sniff.c source.c
        waterline.c
        formats/bmp.c formats/gif.c formats/icon.c formats/jpeg.c formats/png.c formats/pnm.c
        formats/simple.c formats/tiff.c formats/webp.c ${heif} ${jxl}
    USES ripple_os ripple_settings PkgConfig::SDL2_IMAGE)
target_link_libraries(ripple_picture PRIVATE PkgConfig::CODECS GIF::GIF ${heif_library}
    ${jxl_library})
