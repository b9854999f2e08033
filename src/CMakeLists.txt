# The program's parts, one target a folder. Each may use only those listed before it.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.22)
pkg_check_modules(SDL2_IMAGE REQUIRED IMPORTED_TARGET GLOBAL SDL2_image>=2.6)
pkg_check_modules(CGLM REQUIRED IMPORTED_TARGET GLOBAL cglm)

# ripple_part(NAME SOURCES file... USES library... [DESKTOP file...] [WEB file...]) makes the target
# ripple_NAME. The last two are sources for one platform alone.
function(ripple_part name)
    cmake_parse_arguments(part "" "" "SOURCES;USES;DESKTOP;WEB" ${ARGN})
    add_library(ripple_${name} STATIC ${part_SOURCES}
        "$<IF:$<BOOL:${EMSCRIPTEN}>,${part_WEB},${part_DESKTOP}>")
    target_include_directories(ripple_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(ripple_${name} PUBLIC ${part_USES})
endfunction()

foreach(part common os settings sim picture photo video files media gl view present edit ui export
        desktop window cli web)
    add_subdirectory(${part})
endforeach()
