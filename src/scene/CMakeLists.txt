pkg_check_modules(INIH REQUIRED IMPORTED_TARGET inih)
ripple_part(scene
    SOURCES ball.c clock.c grid.c ini_file.c preferences.c scene_keys.c scene_read.c scene_write.c
        settings.c settings_table.c shore.c sources.c stage.c stir.c surface.c timeline.c values.c
        world.c
    USES ripple_os PkgConfig::INIH)
