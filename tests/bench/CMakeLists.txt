# The benchmarks: plain programs, not tests. The target `bench` runs them in turn.

# webassembly.sh runs this one. It is linked as the app is.
add_executable(bench_frames frames.c)
target_include_directories(bench_frames PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bench_frames PRIVATE ripple::ripple)
target_link_options(bench_frames PRIVATE $<$<BOOL:${EMSCRIPTEN}>:-O2>)

if(CMAKE_CROSSCOMPILING)
    return()
endif()

add_library(bench_timing STATIC timing.c)
target_compile_definitions(bench_timing PRIVATE _POSIX_C_SOURCE=200809L)
target_include_directories(bench_timing PUBLIC ${PROJECT_SOURCE_DIR}/tests)

# ripple_bench(NAME LIBRARY...) builds NAME.c as bench_NAME, and gives it its turn.
macro(ripple_bench name)
    add_executable(bench_${name} ${name}.c)
    target_link_libraries(bench_${name} PRIVATE bench_timing ${ARGN})
    list(APPEND bench_commands COMMAND ${bench_launcher} $<TARGET_FILE:bench_${name}>)
endmacro()

# plain_baseline(NAME FLAG...) compiles the rule with flags that override the build type's.
function(plain_baseline name)
    add_library(${name} OBJECT plain.c)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${name} PRIVATE PLAIN_NAME=${name})
    target_compile_options(${name} PRIVATE ${ARGN})
endfunction()

plain_baseline(plain_unvectorised -O2 -fno-tree-vectorize)
plain_baseline(plain_native -O3 -march=native)
ripple_bench(core ripple::ripple plain_unvectorised plain_native)

if(TARGET ripple)
    add_library(bench_play STATIC play.c)
    target_compile_definitions(bench_play PRIVATE _POSIX_C_SOURCE=200809L)
    target_link_libraries(bench_play PUBLIC ripple_cli bench_timing)
    target_compile_definitions(bench_play PUBLIC RIPPLE_PROGRAM="$<TARGET_FILE:ripple>")
    add_dependencies(bench_play ripple)
    ripple_bench(water bench_play)
    ripple_bench(pool bench_play)
    ripple_bench(scaling bench_play)

    # The window goes to the desktop if there is one, and else to a virtual screen. That must not
    # reset, or it would refuse the connection that SDL makes right after its first.
    find_program(XVFB_RUN xvfb-run)
    if(XVFB_RUN AND NOT DEFINED ENV{DISPLAY} AND NOT DEFINED ENV{WAYLAND_DISPLAY})
        set(bench_launcher ${XVFB_RUN} -a -s "-noreset -screen 0 1920x1080x24")
    endif()
    # It neither reads nor changes the user's preferences.
    list(PREPEND bench_launcher ${CMAKE_COMMAND} -E env XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR})
    ripple_bench(window bench_play)
    ripple_bench(work bench_play)
    if(CMAKE_SYSTEM_NAME STREQUAL Linux) # which can read the clock of another process
        ripple_bench(wallpaper bench_play)
        target_compile_definitions(bench_wallpaper PRIVATE _POSIX_C_SOURCE=200809L
            RIPPLE_BENCH_HOME="${CMAKE_CURRENT_BINARY_DIR}")
    endif()
endif()

add_custom_target(bench ${bench_commands} USES_TERMINAL VERBATIM)
