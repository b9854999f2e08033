/* What high contrast shows in both views: how far each cell is above or below the water around it.
 */
#ifndef VIEW_SWINGS_H
#define VIEW_SWINGS_H

#include "sim/world.h"

/* A zeroed one is empty. */
typedef struct swings {
    float *cells; /* row after row; at 1 a crest is most of the way to white */
    extent size;
    int64_t shores_laid; /* the world's count when the weights were found */
} swings;

bool swings_fill(swings *self, const world *sim, problem *why);
void swings_free(swings *self);

#endif
