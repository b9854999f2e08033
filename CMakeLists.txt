cmake_minimum_required(VERSION 3.21)

file(STRINGS include/ripple/base.h version_lines REGEX "#define RIPPLE_VERSION_")
string(REGEX MATCHALL "[0-9]+" version_numbers "${version_lines}")
list(JOIN version_numbers . version)
project(ripple VERSION ${version} DESCRIPTION "Water on your own picture" LANGUAGES C)

option(RIPPLE_APP "Build the program as well as libripple" ${PROJECT_IS_TOP_LEVEL})
option(RIPPLE_TESTS "Build the tests and benchmarks, if cmocka is there" ${PROJECT_IS_TOP_LEVEL})
option(RIPPLE_INSTALL "Install libripple and its headers" ${PROJECT_IS_TOP_LEVEL})
option(RIPPLE_WERROR "Treat the compiler's warnings as errors" OFF)
set(RIPPLE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    # A parent project's -ffast-math would remove the checks for not-a-number.
    add_compile_options(-fno-fast-math)
    # Fused multiply-add would make frames differ between processors. The other two flags change
    # no result, and let loops with square roots and comparisons be vectorised.
    add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
    # GCC 12 drops the rounding from double to float and back when it pairs up two such numbers.
    add_compile_options($<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
    # For Arm, it crashes on some loops that find a greatest or least number with its own fmax or fmin.
    if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_LESS 13
            AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$")
        add_compile_options(-fno-builtin-fmax -fno-builtin-fmin -fno-builtin-fmaxf -fno-builtin-fminf)
    endif()
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef -Wvla
        -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
        $<$<BOOL:${RIPPLE_WERROR}>:-Werror>)
    if(MINGW) # its isnan and isfinite convert to float in a branch that is not taken
        add_compile_options(-Wno-float-conversion)
    endif()
    if(RIPPLE_SANITIZE)
        add_compile_options(-fsanitize=${RIPPLE_SANITIZE} -fno-sanitize-recover=all
            -fno-omit-frame-pointer -g)
        add_link_options(-fsanitize=${RIPPLE_SANITIZE})
    endif()
endif()

if(EMSCRIPTEN)
    add_compile_options(-msimd128)
endif()

add_subdirectory(src/core)
if(EMSCRIPTEN AND RIPPLE_APP) # the browser has no use for the rest
    add_subdirectory(src)
    return()
endif()
add_subdirectory(src/frei0r)
if(RIPPLE_APP)
    add_subdirectory(src)
    add_subdirectory(assets/desktop)
    if(WIN32)
        add_subdirectory(packaging/windows)
    endif()
endif()
if(RIPPLE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
