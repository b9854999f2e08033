target_sources(ripple_sim PRIVATE flow.c)
