ripple_test(photo waterline ripple_photo ripple_picture)
target_compile_definitions(photo_waterline_test PRIVATE
    PHOTOS="${PROJECT_SOURCE_DIR}/../shared/photos")
