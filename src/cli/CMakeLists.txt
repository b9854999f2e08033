ripple_part(cli SOURCES help.c options.c USES ripple_window)

if(EMSCRIPTEN)
    return()
endif()

add_executable(ripple main.c)
target_link_libraries(ripple PRIVATE ripple_cli)
set_target_properties(ripple PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Run by the build, to write the manual page and the completion from the program's own tables.
foreach(writer write_manual write_completion)
    add_executable(ripple_${writer} ${writer}.c)
    target_link_libraries(ripple_${writer} PRIVATE ripple_cli)
endforeach()
