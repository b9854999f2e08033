# The frei0r filter: through its own functions in C, and inside ffmpeg and melt from Python.
if(NOT TARGET ripple_frei0r)
    ripple_skip_test(frei0r.filter "the filter needs frei0r.h and Linux")
    return()
endif()
ripple_test(frei0r filter ripple_frei0r_objects)

# stand_in_ffmpeg(RELEASE AVFILTER_VERSION AVFORMAT_NAME UNIT) tests the filter's clock in a host
# that passes for that release, with shared libraries and without.
function(stand_in_ffmpeg release avfilter avformat unit)
    add_library(avfilter_${release} SHARED stand_in_host.c)
    target_compile_definitions(avfilter_${release} PRIVATE AVFILTER_VERSION=${avfilter})
    target_include_directories(avfilter_${release} SYSTEM PRIVATE ${RIPPLE_FREI0R_INCLUDE})
    target_link_libraries(avfilter_${release} PRIVATE ${CMAKE_DL_LIBS})
    add_executable(ffmpeg_${release}_shared stand_in_main.c)
    target_link_libraries(ffmpeg_${release}_shared PRIVATE avfilter_${release})

    add_executable(ffmpeg_${release}_static stand_in_main.c stand_in_host.c)
    target_compile_definitions(ffmpeg_${release}_static PRIVATE AVFORMAT_NAME="${avformat}")
    target_include_directories(ffmpeg_${release}_static SYSTEM PRIVATE ${RIPPLE_FREI0R_INCLUDE})
    target_link_libraries(ffmpeg_${release}_static PRIVATE ${CMAKE_DL_LIBS})
    foreach(host ${release}_shared ${release}_static)
        ripple_add_test(frei0r.clock_${host}
            $<TARGET_FILE:ffmpeg_${host}> $<TARGET_FILE:ripple_frei0r> ${unit})
    endforeach()
endfunction()
# The filter searches a program's constants, between which a sanitizer puts forbidden bytes.
if(NOT RIPPLE_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
    stand_in_ffmpeg(7.1 0x0A0564 Lavf61.7.100 milliseconds)
    stand_in_ffmpeg(8.1 0x0B0E64 Lavf62.12.100 seconds)
    stand_in_ffmpeg(9.0 0x0C0166 Lavf63.1.102 seconds)
else()
    ripple_skip_test(frei0r.clock "a host cannot load a sanitized or cross-built filter")
endif()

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
