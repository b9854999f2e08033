ripple_part(present
    SOURCES governor.c layer.c present.c showing.c
    DESKTOP display.c gl_screen.c texture_screen.c
    WEB web_display.c
    USES ripple_view)
