/* Shallows show in both views as sand on the bed. */
#ifndef VIEW_SAND_H
#define VIEW_SAND_H

#include "sim/world.h"

/* Changes with the shallows, and is 0 while there are none. */
int64_t sand_state(const world *sim);
/* Over a picture of what the view shows of the stage. */
bool sand_lay_over(const world *sim, crop shown, const ripple_image *picture, problem *why);
/* Over a part of a picture, from depths of the picture's size, which may be zeroed. */
void sand_lay_part(const mask *depths, ripple_box part, const ripple_image *picture);

#endif
