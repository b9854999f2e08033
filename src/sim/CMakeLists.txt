ripple_part(sim
    SOURCES apparatus.c bodies/ball.c bodies/bodies.c clock.c grid.c ground.c mask.c meters.c
        projection.c rain.c ripples.c selection.c shore.c simulation.c sources.c stir.c surface.c
        timeline.c world.c
    USES ripple_settings)
