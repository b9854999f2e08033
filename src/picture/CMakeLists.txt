# Decoders, one file a format, and what follows them: orientation, colour and scaling.
ripple_part(picture
    SOURCES cicp.c colours.c decode.c decoding.c encode.c orientation.c picture.c scale.c
        formats/jpeg.c formats/png.c
    DESKTOP formats/bmp.c formats/gif.c formats/hevc.c formats/icon.c formats/pnm.c
        formats/sdl_loaders.c formats/tiff.c formats/webp.c
    WEB formats/web.c
    USES ripple_os ripple_settings PkgConfig::SDL2_IMAGE)
if(EMSCRIPTEN)
    pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET GLOBAL libjpeg libpng libexif lcms2)
    target_link_libraries(ripple_picture PRIVATE PkgConfig::CODECS)
    return()
endif()

pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET GLOBAL
    libjpeg libpng libwebp libwebpdemux libtiff-4>=4.5 libexif lcms2)
find_package(GIF 5.1 REQUIRED)

# Uses formats/NAME.c if its option is on and the library is there, and else formats/NAME_absent.c.
macro(optional_format name module purpose)
    string(TOUPPER ${name} upper)
    option(RIPPLE_${upper} "${purpose}" ON)
    if(RIPPLE_${upper})
        pkg_check_modules(${upper} IMPORTED_TARGET GLOBAL ${module})
    endif()
    if(RIPPLE_${upper} AND ${upper}_FOUND)
        list(APPEND optional_sources formats/${name}.c)
        list(APPEND optional_libraries PkgConfig::${upper})
    else()
        list(APPEND optional_sources formats/${name}_absent.c)
    endif()
endmacro()
optional_format(heif libheif>=1.13 "Open HEIC and AVIF pictures, if libheif is there")
optional_format(jxl libjxl>=0.7 "Open JPEG XL pictures, if libjxl is there")

target_sources(ripple_picture PRIVATE ${optional_sources})
target_link_libraries(ripple_picture PRIVATE PkgConfig::CODECS GIF::GIF ${optional_libraries})
