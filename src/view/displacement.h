/* How far each cell is above or below the water around it, which high contrast shows. */
#ifndef VIEW_DISPLACEMENT_H
#define VIEW_DISPLACEMENT_H

#include "sim/world.h"

/* A zeroed one is empty. */
typedef struct displacement {
    float *cells; /* row after row; 1 is drawn most of the way to white */
    extent size;
    int64_t shores_laid; /* the world's count when the weights were found */
} displacement;

bool displacement_fill(displacement *self, const world *sim, problem *why);
void displacement_free(displacement *self);

#endif
