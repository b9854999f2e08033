# The frei0r filter: through its own functions in C, and inside ffmpeg and melt from Python.
if(NOT TARGET ripple_frei0r)
    ripple_skip_test(frei0r.filter "the filter needs frei0r.h and Linux")
    return()
endif()
ripple_test(frei0r filter ripple_frei0r_objects)
ripple_test(frei0r host_clock ripple_frei0r_objects)

foreach(suite hosts_test.FfmpegTest hosts_test.MeltTest hosts_test.ModuleTest
        kdenlive_test.KdenliveTest)
    string(REGEX REPLACE ".*\\.(.*)Test" "frei0r.\\1" name ${suite})
    string(TOLOWER ${name} name)
    if(RIPPLE_SANITIZE OR CMAKE_CROSSCOMPILING)
        ripple_skip_test(${name} "a host cannot load a sanitized or cross-built filter")
    else()
        ripple_python_test(${name} ${suite} FREI0R_PATH=$<TARGET_FILE_DIR:ripple_frei0r>)
    endif()
endforeach()
