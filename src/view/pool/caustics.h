/* Sunlight on the floor, as a grid over the pool. No OpenGL.
 *
 * Places are traced back up as through level water, so level water moves nothing, and one grid
 * serves the floor and the walls. */
#ifndef VIEW_POOL_CAUSTICS_H
#define VIEW_POOL_CAUSTICS_H

#include "surface_map.h"

/* A zeroed one is empty. */
typedef struct caustics {
    extent size, lens_size;
    float *light; /* open sun is 1 */
    float *lens;  /* three rows of the surface, spread to the rays */
    uint32_t *bins;
    float open_columns[LONGEST_SURFACE]; /* the share that the rim does not shade */
} caustics;

/* The grid has the pool's shape, and grows with the frame. */
bool caustics_cast(caustics *net, const world *sim, const frame_uniforms *frame,
                   const surface_map *surface, extent pixels, problem *why);
void caustics_free(caustics *net);

#endif
