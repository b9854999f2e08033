ripple_part(present
    SOURCES display.c gl_screen.c governor.c layer.c present.c texture_screen.c
    USES ripple_view)
