pkg_check_modules(SDL2_TTF REQUIRED IMPORTED_TARGET SDL2_ttf>=2.0.18)
ripple_part(ui SOURCES overlay.c paint.c sheets.c widgets.c USES ripple_picture PkgConfig::SDL2_TTF)
