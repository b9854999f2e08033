ripple_part(sim
    SOURCES ball.c clock.c grid.c mask.c rain.c ripples.c selection.c shore.c sources.c stage.c
        stir.c surface.c timeline.c world.c world_time.c
    USES ripple_settings)
