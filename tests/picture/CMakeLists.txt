# What the program does not show. Each format's pixels are tested through the program, in app/.
ripple_test(picture scale ripple_picture)
ripple_test(picture decode ripple_picture)
ripple_test(picture waterline ripple_picture)
target_compile_definitions(picture_waterline_test PRIVATE
    PHOTOS="${PROJECT_SOURCE_DIR}/../shared/photos")
