# The whole program from Python, as a user would run it.

# The system's Python is the one that sees the system's numpy and Pillow.
find_program(RIPPLE_PYTHON python3 HINTS /usr/bin)
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script ${scripts})
    cmake_path(GET script STEM module)
    string(REGEX REPLACE "_test$" "" name ${module})
    add_test(NAME app.${name} COMMAND ${RIPPLE_PYTHON} -B -m unittest --verbose ${module}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(app.${name} PROPERTIES
        ENVIRONMENT "RIPPLE=$<TARGET_FILE:ripple>;${shader_cache}")
endforeach()
set_tests_properties(app.pictures_collection PROPERTIES
    SKIP_REGULAR_EXPRESSION "there is no \\.\\./shared/pictures")
if(RIPPLE_SANITIZE)
    # A sanitizer's own memory is far past the cap.
    set_tests_properties(app.limits PROPERTIES DISABLED ON)
endif()
