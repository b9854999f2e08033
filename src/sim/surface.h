/* The 3D surface: the swell, with the field's ripples added. Lengths are in the swell's units. */
#ifndef SIM_SURFACE_H
#define SIM_SURFACE_H

#include "world.h"

/* Of the water look; frame.glsl has them too. */
#define FLOOR_LEVEL (-1.15)
#define RIM_WIDTH 0.6
#define DECK_WIDTH 2.4

/* Cell widths that one unit of the field's height stands for. */
double surface_cells_per_height(const world *sim);
/* The height and normal at a point of the pool. */
ripple_sample surface_at(const world *sim, point at);
/* The height about which the swell rises and falls. */
double surface_mean_level(const world *sim);
/* The height of the pool's rim, which no wave or ripple can reach. */
double surface_rim_level(const world *sim);

/* The ripples alone, as a texture holds them. */
typedef struct ripple_texel {
    float height, slope_x, slope_z;
    float displacement; /* 0, unless a view fills it in for high contrast */
} ripple_texel;

/* Fills one texel for each cell of the grid. */
void surface_ripples(const world *sim, ripple_texel *texels);
/* Interpolates those at a point of the pool. `blend` runs from the step before (0) to the last (1).
 */
ripple_texel surface_ripples_at(const world *sim, point at, float blend);
/* The velocity that the ripples give a floating disc, from what it was a step ago. Units a second.
 */
point surface_drift(const world *sim, point at, double radius, point drift);

/* Where a vertex of the mesh lies. */
point mesh_vertex(const world *sim, int32_t column, int32_t row);
/* The vertex numbers of a mesh cell's two triangles, from 0 and anticlockwise from above. */
void mesh_cell(int32_t side, int32_t column, int32_t row, uint32_t corners[6]);

#endif
