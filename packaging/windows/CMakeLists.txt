# What makes the program a Windows one: its way in, its resources, and ripple.com.
enable_language(RC)
find_program(RIPPLE_RSVG rsvg-convert REQUIRED)
find_program(RIPPLE_ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/assets/desktop/ripple.svg)
foreach(side 16 24 32 48 64 256)
    list(APPEND draw COMMAND ${RIPPLE_RSVG} -w ${side} -h ${side} -o ${side}.png ${drawing})
endforeach()
add_custom_command(OUTPUT ripple.ico ${draw}
    COMMAND ${RIPPLE_ICOTOOL} --create -o ripple.ico 16.png 24.png 32.png 48.png 64.png --raw=256.png
    DEPENDS ${drawing} VERBATIM)

configure_file(ripple.manifest.in ripple.manifest @ONLY)
configure_file(ripple.rc.in ripple.rc @ONLY)
set(made ${CMAKE_CURRENT_BINARY_DIR})
add_library(ripple_resources OBJECT ${made}/ripple.rc ripple.ico)
set_source_files_properties(${made}/ripple.rc PROPERTIES
    OBJECT_DEPENDS "${made}/ripple.ico;${made}/ripple.manifest")

target_sources(ripple PRIVATE ${PROJECT_SOURCE_DIR}/src/cli/windows_main.c)
target_link_libraries(ripple PRIVATE ripple_resources)
set_target_properties(ripple PROPERTIES WIN32_EXECUTABLE ON)

add_executable(ripple_terminal terminal.c)
target_include_directories(ripple_terminal PRIVATE ${PROJECT_SOURCE_DIR}/src)
set_target_properties(ripple_terminal PROPERTIES OUTPUT_NAME ripple SUFFIX .com
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(ripple ripple_terminal)
