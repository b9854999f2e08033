pkg_check_modules(SDL2_TTF REQUIRED IMPORTED_TARGET SDL2_ttf>=2.0.18)
ripple_part(ui
    SOURCES gauges.c guides.c marks.c overlay.c pages.c paint.c plots.c previews.c sheets.c thumbnails.c
        widgets.c
    USES ripple_edit ripple_present PkgConfig::SDL2_TTF)
