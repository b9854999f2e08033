# Builds pond.c with an installed libripple, or with one fetched from -DPOND_RIPPLE_URL=<git URL>.
cmake_minimum_required(VERSION 3.21)
project(pond LANGUAGES C)

if(POND_RIPPLE_URL)
    include(FetchContent)
    # Name a commit in place of HEAD to keep your build repeatable.
    FetchContent_Declare(ripple GIT_REPOSITORY ${POND_RIPPLE_URL} GIT_TAG HEAD)
    FetchContent_MakeAvailable(ripple)
else()
    find_package(ripple 1 REQUIRED)
endif()

add_executable(pond pond.c)
target_link_libraries(pond PRIVATE ripple::ripple)

add_executable(pond_shared pond.c)
target_link_libraries(pond_shared PRIVATE ripple::shared)
