ripple_part(app
    SOURCES app.c display.c flight.c governor.c help.c keys.c options.c pointers.c render.c
        window.c
    USES ripple_export ripple_pond ripple_pool)

add_executable(ripple main.c)
target_link_libraries(ripple PRIVATE ripple_app)
set_target_properties(ripple PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
