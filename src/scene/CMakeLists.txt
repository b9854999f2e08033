pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
ripple_part(scene
    SOURCES ball.c clock.c grid.c ini_file.c preferences.c settings.c settings_table.c stir.c
        surface.c timeline.c values.c world.c
    USES ripple_os PkgConfig::INIH)
