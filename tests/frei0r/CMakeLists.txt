# The frei0r filter: through its own functions in C, and inside ffmpeg and melt from Python.
if(NOT TARGET ripple_frei0r)
    return()
endif()
ripple_test(frei0r filter ripple_frei0r_objects)

# A host that was built without a sanitizer cannot load a module that was built with one.
find_program(RIPPLE_PYTHON python3 HINTS /usr/bin)
if(RIPPLE_PYTHON AND NOT RIPPLE_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
    foreach(host Ffmpeg Melt Module)
        string(TOLOWER ${host} name)
        add_test(NAME frei0r.${name}
            COMMAND ${RIPPLE_PYTHON} -B -m unittest --verbose hosts_test.${host}Test
            WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
        set_tests_properties(frei0r.${name} PROPERTIES
            ENVIRONMENT FREI0R_PATH=$<TARGET_FILE_DIR:ripple_frei0r>
            SKIP_REGULAR_EXPRESSION "OK \\(skipped=")
    endforeach()
endif()
