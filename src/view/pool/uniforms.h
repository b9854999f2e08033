/* What every shader knows about a frame. frame.glsl has the same layout, and explains it. */
#ifndef VIEW_POOL_UNIFORMS_H
#define VIEW_POOL_UNIFORMS_H

#include "camera.h"

#define FACT_vec2 vec2s
#define FACT_vec3 vec3s
#define FACT_vec4 vec4s
#define FACT_float float

typedef struct frame_uniforms {
    mat4s world_to_clip;
    vec4s waves[RIPPLE_SWELL_WAVES];
#define FACT(type, name) FACT_##type name;
#include <shaders/facts.glsl>
#undef FACT
    vec2s wave_origin;
    float sharpness;
    int32_t wave_count, circular, mesh_side;
} frame_uniforms;

/* For a frame that is `rows` pixels tall. */
frame_uniforms uniforms_of(const world *sim, const camera *lens, int32_t rows);
/* The least slope of a line of sight to the water. */
float uniforms_look_down(const frame_uniforms *frame);
/* About the steepest slope of the swell. */
float uniforms_steepness(const frame_uniforms *frame);

#endif
