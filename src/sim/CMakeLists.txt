ripple_part(sim
    SOURCES bodies/ball.c bodies/bodies.c bodies/chart.c bodies/circuit.c bodies/fish.c
        bodies/food.c bodies/habitat.c bodies/planting.c bodies/pose.c
        bodies/roster.c bodies/swim.c bodies/will.c bodies/lilies.c
        bodies/clumps.c dab.c ground.c mask.c projection.c rain.c ripples.c selection.c
        guide.c shore.c simulation.c stir.c surface.c tank/apparatus.c tank/caption.c tank/meters.c
        tank/shape_layer.c tank/shapes.c tank/sources.c tank/warnings.c timeline.c world.c
    USES ripple_settings)
add_subdirectory(flow)
