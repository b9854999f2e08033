pkg_check_modules(SDL2_TTF REQUIRED IMPORTED_TARGET SDL2_ttf>=2.0.18)
ripple_part(ui
    SOURCES gauges.c marks.c overlay.c paint.c plots.c sheets.c widgets.c
    USES ripple_view PkgConfig::SDL2_TTF)
