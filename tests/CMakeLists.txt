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

# ripple_test(FOLDER NAME LIBRARY...) builds NAME_test.c, and runs it as the test FOLDER.NAME.
function(ripple_test folder name)
    add_executable(${folder}_${name}_test ${name}_test.c)
    target_include_directories(${folder}_${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${folder}_${name}_test PRIVATE PkgConfig::CMOCKA ${ARGN})
    add_test(NAME ${folder}.${name} COMMAND ${folder}_${name}_test)
    set_tests_properties(${folder}.${name} PROPERTIES ENVIRONMENT ${shader_cache})
endfunction()

add_subdirectory(core)
add_subdirectory(bench)
add_subdirectory(frei0r)
if(RIPPLE_APP)
    foreach(folder common os settings sim files picture photo view ui window cli app soak)
        add_subdirectory(${folder})
    endforeach()
endif()
