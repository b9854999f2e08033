# What release 1.0 promised. include/ holds its headers and files/ what it wrote; neither changes.
add_executable(release_library_test library_test.c)
target_include_directories(release_library_test BEFORE PRIVATE include ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(release_library_test PRIVATE PkgConfig::CMOCKA ripple::shared)
add_test(NAME release.library COMMAND release_library_test)
if(WIN32) # which has no run path to find the library by
    set_tests_properties(release.library PROPERTIES
        WORKING_DIRECTORY $<TARGET_FILE_DIR:ripple::shared>)
endif()

if(RIPPLE_APP)
    ripple_test(release files ripple_files test_scratch)
    target_compile_definitions(release_files_test PRIVATE
        RELEASED="${CMAKE_CURRENT_SOURCE_DIR}/files/")
endif()
