# libripple, through its public headers alone.
add_library(core_test_fields STATIC breezes.c fields.c ponds.c)
target_include_directories(core_test_fields PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(core_test_fields PUBLIC ripple::ripple PkgConfig::CMOCKA)

foreach(name arguments breeze classic drift drops floater flow hashes hull lake optics pixels
        sampling scroll settling shallows shore shoreline sprites step sunlight swell updates walls water)
    ripple_test(core ${name} core_test_fields)
endforeach()

if(APPLE)
    ripple_skip_test(core.memory "Apple's linker cannot wrap a function")
else()
    ripple_test(core memory core_test_fields)
    target_link_options(core_memory_test PRIVATE LINKER:--wrap=calloc,--wrap=free)
endif()
