/* The uniform block that every shader gets. frame.glsl has the same layout, and explains it. */
#ifndef VIEW_POOL_FRAME_UNIFORMS_H
#define VIEW_POOL_FRAME_UNIFORMS_H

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

#endif
