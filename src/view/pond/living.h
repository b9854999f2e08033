/* Gives the 2D water the fish and all that floats, as libripple's sprites. */
#ifndef VIEW_POND_LIVING_H
#define VIEW_POND_LIVING_H

#include "common/problem.h"
#include "sim/world.h"

#include <ripple/sprites.h>

typedef struct living living;

living *living_create(void);
/* Takes NULL. No water may draw its sprites afterwards. */
void living_destroy(living *self);
/* Call it before each frame of a pond. `size` is the water's. */
bool living_update(living *self, const world *sim, ripple_water *water, extent size, problem *why);

#endif
