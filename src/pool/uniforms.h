/* What every shader knows about a frame. The layout is that of the block in frame.glsl. */
#ifndef POOL_UNIFORMS_H
#define POOL_UNIFORMS_H

#include "camera.h"

typedef struct frame_uniforms {
    mat4s world_to_clip, clip_to_direction, ball_turn;
    float wave_shape[RIPPLE_SWELL_WAVES][4]; /* x, z, wavenumber, phase now */
    float wave_size[RIPPLE_SWELL_WAVES][4];  /* amplitude */
    float ball[4];                           /* centre and radius */
    vec3s eye;
    float sharpness;
    vec3s sun;
    float tint;
    vec3s sun_below;
    float refraction;
    vec3s sun_light;
    float highlights;
    vec3s sky_light;
    float overhead;
    vec3s haze;
    float submerged;
    float half_size[2];
    float rim_level, mean_level;
    extent photon_count;
    int32_t wave_count, circular, mesh_side, unused[3];
} frame_uniforms;

frame_uniforms uniforms_of(const world *water, const camera *lens, extent rays);

#endif
