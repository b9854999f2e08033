# What the program does not show. Each format's pixels are tested through the program, in app/.
ripple_test(picture scale ripple_picture)
ripple_test(picture decode ripple_picture)
ripple_test(picture hevc ripple_picture)
if(TARGET PkgConfig::HEIF AND RIPPLE_HEIF)
    ripple_test(picture heif ripple_picture PkgConfig::HEIF)
    set_property(TEST picture.heif APPEND PROPERTY ENVIRONMENT
        "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/heif_leaks.txt")
else()
    ripple_skip_test(picture.heif "the build lacks libheif")
endif()
