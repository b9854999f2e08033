/* What every shader knows about a frame. frame.glsl has the same layout, and explains it. */
#ifndef VIEW_POOL_UNIFORMS_H
#define VIEW_POOL_UNIFORMS_H

#include "camera.h"

typedef struct frame_uniforms {
    mat4s world_to_clip;
    float waves[RIPPLE_SWELL_WAVES][4];
    vec4s ball_axes[2];
    float ball[4];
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
    vec3s day_light;
    float wall_foot;
    float wave_origin[2], half_size[2];
    float rim_level, mean_level;
    extent photon_count;
    int32_t wave_count, circular, mesh_side;
    float roughness;
} frame_uniforms;

/* `ripple_slope` is the root of the mean square of the ripples' slopes. */
frame_uniforms uniforms_of(const world *sim, const camera *lens, extent rays, float ripple_slope);
/* About the steepest slope of the swell. */
float uniforms_steepness(const frame_uniforms *frame);

#endif
