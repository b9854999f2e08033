/* Sunlight on the floor, as a grid over the pool. No OpenGL.
 *
 * To find its light, a point under water follows the sun's ray back up to a level surface, and
 * reads the grid there. So one grid serves the floor and the walls. */
#ifndef VIEW_POOL_CAUSTICS_H
#define VIEW_POOL_CAUSTICS_H

#include "surface_map.h"

/* A zeroed one is empty. */
typedef struct caustics {
    extent size, surface_size;
    float *light;    /* 1 is unshaded sun through level water */
    float *ray_rows; /* three rows of the surface, interpolated to one value for each ray */
    uint32_t *bins;
    float lit_columns[MAX_SURFACE_SIDE]; /* the share that the rim does not shade */
} caustics;

/* The grid has the pool's shape, and grows with the frame. */
bool caustics_cast(caustics *grid, const world *sim, const frame_uniforms *frame,
                   const surface_map *surface, extent pixels, problem *why);
void caustics_free(caustics *grid);

#endif
