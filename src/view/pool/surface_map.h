/* The whole surface, swell and ripples, as a grid over the pool. No OpenGL. */
#ifndef VIEW_POOL_SURFACE_MAP_H
#define VIEW_POOL_SURFACE_MAP_H

#include "sim/surface.h"
#include "uniforms.h"

enum {
    MAX_SURFACE_SIDE = 1024,              /* texels */
    SURFACE_ROW = MAX_SURFACE_SIDE + 240, /* padded, or rows would share cache sets */
    WAVE_SHAPE_POINTS = 4096
};

/* Starts zeroed. Only as much of its 16 MB is touched as the size needs. */
typedef struct surface_map {
    extent size;
    ripple_texel texels[MAX_SURFACE_SIDE * MAX_SURFACE_SIDE]; /* heights are above the mean level */
    float columns[RIPPLE_SWELL_WAVES][2][SURFACE_ROW]; /* the cosine and sine of each phase */
    float shape_sharpness;                             /* that `shape` was made for */
    float shape[WAVE_SHAPE_POINTS + 1][2]; /* one wave's height, and its slope per turn */
} surface_map;

/* The x or z of a texel's centre, in a row that covers the pool. */
static inline float middle_of_texel(int32_t texel, int32_t texels, float half_size) {
    return half_size * ((float)(2 * texel + 1) / (float)texels - 1);
}

/* `ripples` has a texel for each of the world's cells. */
void surface_map_fill(surface_map *map, const world *sim, const frame_uniforms *frame,
                      const ripple_texel *ripples);

#endif
