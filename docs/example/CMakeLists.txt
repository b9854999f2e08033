# Builds pond.c with an installed libripple, or with one fetched from -DPOND_RIPPLE_URL=<git URL>.
# -DPOND_BOAT=ON also builds boat.c, which needs SDL 2.0.18 or later.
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

if(POND_BOAT)
    find_package(SDL2 REQUIRED)
    add_executable(boat boat.c)
    target_link_libraries(boat PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> SDL2::SDL2
        ripple::ripple)
endif()
