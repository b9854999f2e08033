# The tests mirror src/. The benchmarks are in bench/.
find_package(PkgConfig)
if(PkgConfig_FOUND)
    pkg_check_modules(CMOCKA IMPORTED_TARGET GLOBAL cmocka)
endif()
if(NOT CMOCKA_FOUND)
    message(STATUS "cmocka was not found, so the tests are left out")
    return()
endif()

# ripple_test(FOLDER NAME LIBRARY...) builds NAME_test.c, and runs it as the test FOLDER.NAME.
function(ripple_test folder name)
    add_executable(${folder}_${name}_test ${name}_test.c)
    target_include_directories(${folder}_${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${folder}_${name}_test PRIVATE PkgConfig::CMOCKA ${ARGN})
    add_test(NAME ${folder}.${name} COMMAND ${folder}_${name}_test)
endfunction()

add_subdirectory(core)
add_subdirectory(bench)
