/* What every shader knows about a frame. The layout is that of the block in frame.glsl. */
#ifndef POOL_UNIFORMS_H
#define POOL_UNIFORMS_H

#include "camera.h"

typedef struct frame_uniforms {
    mat4s world_to_clip;
    float wave_shape[RIPPLE_SWELL_WAVES][4]; /* x, z, wavenumber, phase now */
    float wave_size[RIPPLE_SWELL_WAVES][4];  /* amplitude */
    vec3s eye;
    float sharpness;
    float half_size[2];
    float rim_level, mean_level;
    int32_t wave_count, circular, mesh_side, unused;
} frame_uniforms;

frame_uniforms uniforms_of(const world *water, const camera *lens);

#endif
