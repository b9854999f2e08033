ripple_part(window
    SOURCES capture.c commands.c driver.c events.c hud.c input/chooser.c input/flight.c
        input/keys.c input/pasted.c input/pointers.c input/touch.c lull.c startup.c sundial.c
        tick.c update.c window.c
    USES ripple_desktop ripple_export)
