/* The uniform block that every shader gets. frame.glsl has the same layout, and explains it. */
#ifndef VIEW_POOL_UNIFORMS_H
#define VIEW_POOL_UNIFORMS_H

#include "camera.h"

#define UNIFORM_vec2 vec2s
#define UNIFORM_vec3 vec3s
#define UNIFORM_vec4 vec4s
#define UNIFORM_float float

typedef struct frame_uniforms {
    mat4s world_to_clip;
    vec4s waves[RIPPLE_SWELL_WAVES];
#define UNIFORM(type, name) UNIFORM_##type name;
#include <shaders/uniforms.glsl>
#undef UNIFORM
    vec2s wave_origin;
    float sharpness;
    int32_t wave_count, circular, mesh_side;
} frame_uniforms;

/* For a frame that is `rows` pixels tall. */
frame_uniforms uniforms_of(const world *sim, int32_t rows);
/* Whether the water's colour goes on one flat sheet rather than on the mesh. That is quicker, and
 * correct as long as the view is so steep that no wave can hide another. */
bool uniforms_allow_sheet(const frame_uniforms *frame);

#endif
