ripple_part(sim
    SOURCES apparatus.c ball.c clock.c grid.c mask.c meters.c rain.c ripples.c selection.c shore.c
        sources.c stage.c stir.c surface.c timeline.c world.c world_time.c
    USES ripple_settings)
