/* Sunlight on the floor, as a grid over the pool. No OpenGL.
 *
 * To find its light, a point under water follows the sun's ray back up to a level surface, and
 * reads the grid there. So one grid serves the floor and the walls. */
#ifndef VIEW_POOL_CAUSTICS_H
#define VIEW_POOL_CAUSTICS_H

#include "surface_map.h"

enum {
    MAX_RAYS = 900, /* along each side of the pool */
    OVERHANG = 8,   /* rays that start beyond each wall, to replace those that leave */
    GUTTER = 3,     /* bins beyond each wall: for the blur, and for rays that are lost */
    LONGEST_ROW = MAX_RAYS + 2 * OVERHANG,
    SPLINE_TAPS = 3
};

typedef struct caustics {
    extent size;
    float light[MAX_RAYS * MAX_RAYS]; /* 1 is unshaded sun through level water */
    uint32_t bins[(MAX_RAYS + 2 * GUTTER) * (MAX_RAYS + 2 * GUTTER)];
    /* The last three rows of the surface: each ray's shift along x, then y, then its lit share. */
    float ray_rows[SPLINE_TAPS][3 * LONGEST_ROW];
    float lit_columns[MAX_SURFACE_SIDE]; /* the share that the rim does not shade */
} caustics;

/* The grid has the pool's shape, and grows with the frame's pixels. */
void caustics_cast(caustics *grid, const world *sim, const frame_uniforms *frame,
                   const surface_map *surface, extent pixels);

#endif
