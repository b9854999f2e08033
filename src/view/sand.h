/* Shallows show in both views as sand on the bed. */
#ifndef VIEW_SAND_H
#define VIEW_SAND_H

#include "sim/world.h"

/* Changes with the shallows, and is 0 while there are none. */
int64_t sand_state(const world *sim);
/* Over a picture of what the view shows of the stage. */
bool sand_lay_over(const world *sim, crop shown, const ripple_image *picture, problem *why);

#endif
