ripple_part(window
    SOURCES actions.c app.c capture/recorder.c capture/snapshot.c display.c error_box.c frame.c
        governor.c input/controls.c input/flight.c input/keys.c input/opening.c
        input/pointers.c input/tools.c layers.c scenes.c screensaver.c setup.c startup.c
        window.c
    USES ripple_export ripple_ui ripple_view)
