ripple_part(scene
    SOURCES ball.c clock.c grid.c settings.c settings_table.c stir.c surface.c timeline.c values.c
        world.c
    USES ripple_os)
