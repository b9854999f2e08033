/* Gives the lake's look the world's current, as the frame shows it. */
#ifndef VIEW_POND_FLOWING_H
#define VIEW_POND_FLOWING_H

#include "sim/world.h"

/* What a look was last given. Zero it for a new look. */
typedef struct flowing {
    int64_t changes; /* the current's count */
    crop stage;
    double period; /* steps */
} flowing;

/* Call it before each frame. It copies the current only when that, the crop or the loop changed. */
bool flowing_update(flowing *given, const world *sim, ripple_water *look, problem *why);

#endif
