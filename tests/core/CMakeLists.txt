# libripple, through its public headers alone.
add_library(core_test_fields STATIC fields.c ponds.c)
target_include_directories(core_test_fields PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(core_test_fields PUBLIC ripple::ripple PkgConfig::CMOCKA)

foreach(name arguments classic drops hashes optics sampling settling shore shoreline step swell water)
    ripple_test(core ${name} core_test_fields)
endforeach()
