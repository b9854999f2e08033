# Text and messages.
ripple_test(common text ripple_common)
ripple_test(common names ripple_common)

add_library(test_scratch STATIC scratch.c)
target_include_directories(test_scratch PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(test_scratch PUBLIC _XOPEN_SOURCE=700)
target_link_libraries(test_scratch PUBLIC ripple_os PkgConfig::CMOCKA)
