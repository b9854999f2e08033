ripple_part(settings
    SOURCES settings.c values.c
    USES ripple_common)
target_include_directories(ripple_settings PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/../common)
