# The tests mirror src/. The benchmarks are in bench/.
find_package(PkgConfig)
if(PkgConfig_FOUND)
    pkg_check_modules(CMOCKA IMPORTED_TARGET GLOBAL cmocka)
endif()
if(NOT CMOCKA_FOUND)
    message(STATUS "cmocka was not found, so the tests are left out")
    return()
endif()

# Each test has an empty home, so Mesa would compile the same shaders again and again.
set(shader_cache MESA_SHADER_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/shader-cache)

# The system's Python is the one that sees the system's numpy and Pillow.
find_program(RIPPLE_PYTHON python3 HINTS /usr/bin)

# ripple_add_test(NAME COMMAND...) is add_test, with skipped cases reported. Every test uses it.
function(ripple_add_test name)
    add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/tests/support/run_test.sh ${name} ${ARGN})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT ${shader_cache})
endfunction()

# ripple_skip_test(NAME REASON) stands in for a test that this build cannot have.
function(ripple_skip_test name reason)
    ripple_add_test(${name} echo "Skipped because ${reason}")
endfunction()

# ripple_python_test(NAME TESTS VARIABLE=VALUE...) runs a module or class of the current folder.
function(ripple_python_test name tests)
    ripple_add_test(${name} ${RIPPLE_PYTHON} -B -m unittest --verbose ${tests})
    set_property(TEST ${name} PROPERTY WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT ${ARGN})
endfunction()

# ripple_test(FOLDER NAME LIBRARY...) builds NAME_test.c, and runs it as the test FOLDER.NAME.
function(ripple_test folder name)
    add_executable(${folder}_${name}_test ${name}_test.c)
    target_include_directories(${folder}_${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${folder}_${name}_test PRIVATE PkgConfig::CMOCKA ${ARGN})
    ripple_add_test(${folder}.${name}
        ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${folder}_${name}_test>)
endfunction()

add_subdirectory(core)
add_subdirectory(bench)
add_subdirectory(frei0r)
if(RIPPLE_APP)
    foreach(folder common os settings sim files picture photo view present ui export window cli app soak)
        add_subdirectory(${folder})
    endforeach()
endif()
