// The pool's measures and the frame's uniforms.
//
// On the desktop the uniforms reach the pixels as flat varyings, which a software driver reads 20
// times as fast. OpenGL ES promises too few varyings for that, so there the pixels read the block.
#define HAS_FRAME
const int WAVES = 20;
const float PI = 3.14159265;
const float FLOOR_LEVEL = -1.15;
const float BALL_RADIUS = 0.8;
const float COPING_DEPTH = 0.17; // of the wooden rim, above the tiles
const float RIM_WIDTH = 0.6, RIM_HEIGHT = 0.14, BEVEL = 0.035;
const float DECK_WIDTH = 2.4, DECK_DEPTH = 0.62, SEA_LEVEL = -1.3;
const float SKY_MAP_RANGE = 2.5; // the light that the sky map holds as 1

#ifndef GL_ES
#define UNIFORM(type, name) flat VARYING type name;
#include "uniforms.glsl"
#undef UNIFORM
#endif

#define UNIFORM(type, name) type name;
#if defined(VERTEX) && !defined(GL_ES)
struct ForPixels {
#include "uniforms.glsl"
};
#endif

#if defined(VERTEX) || defined(GL_ES)
layout(std140) uniform Frame {
    mat4 world_to_clip;
    vec4 swell_waves[WAVES]; // turns per unit in x and z (circular: outward, 0); phase; height
#ifdef GL_ES
#include "uniforms.glsl"
#else
    ForPixels for_pixels;
#endif
    vec2 wave_origin;
    float sharpness;
    int wave_count, circular, mesh_side;
};
#endif
#undef UNIFORM

// From x and z to the 0 to 1 of a texture that covers the pool, and back.
vec2 pool_uv(vec2 ground) {
    return ground * per_size + 0.5;
}

vec2 pool_ground(vec2 uv) {
    return (uv * 2.0 - 1.0) * half_size;
}

vec3 normal_of(vec2 slope) {
    return normalize(vec3(-slope.x, 1.0, -slope.y));
}

#ifdef VERTEX
vec4 clip_of(vec3 place) {
    return world_to_clip * vec4(place, 1.0);
}

// This vertex's place in a grid, from 0 to 1.
vec2 grid_uv(ivec2 vertices) {
    return vec2(gl_VertexID % vertices.x, gl_VertexID / vertices.x) / vec2(vertices - 1);
}

// This vertex's corner of a quad of two triangles, as 0 or 1 along each side.
vec2 quad_corner() {
    int corner = gl_VertexID % 6;
    return vec2(44 >> corner & 1, 50 >> corner & 1);
}
#endif
