ripple_part(app
    SOURCES actions.c app.c cards.c controls.c display.c errand.c error_box.c flight.c frame.c
        gallery.c governor.c help.c keys.c opening.c options.c plan.c playback.c pointers.c
        recorder.c render.c scenes.c screensaver.c setup.c snapshot.c startup.c tools.c window.c
    USES ripple_export ripple_pond ripple_pool ripple_ui)

add_executable(ripple main.c)
target_link_libraries(ripple PRIVATE ripple_app)
set_target_properties(ripple PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Run by the build, to write the manual page and the completion from the program's own tables.
foreach(writer write_manual write_completion)
    add_executable(ripple_${writer} ${writer}.c)
    target_link_libraries(ripple_${writer} PRIVATE ripple_app)
endforeach()
