ripple_part(sim
    SOURCES bodies/ball.c bodies/bodies.c dab.c ground.c mask.c projection.c rain.c ripples.c selection.c
        shore.c simulation.c stir.c surface.c tank/apparatus.c tank/meters.c tank/sources.c
        tank/warnings.c timeline.c world.c
    USES ripple_settings)
add_subdirectory(flow)
