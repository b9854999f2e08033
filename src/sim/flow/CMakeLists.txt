target_sources(ripple_sim PRIVATE arrows.c banks.c course.c current.c flow.c grid.c land.c streaks.c)
