/* Shader programs, from assets/shaders. A file holds both stages, under `#ifdef VERTEX` and
 * `#ifdef FRAGMENT`, and may `#include "another.glsl"`. */
#ifndef GL_SHADER_H
#define GL_SHADER_H

#include "common/problem.h"

#include <epoxy/gl.h>

/* Each sampler keeps one texture unit in every program. */
typedef enum texture_unit {
    UNIT_PICTURE,
    UNIT_WOOD,
    UNIT_RIPPLES,
    UNIT_CLOUDS,
    UNIT_SKY_MAP,
    UNIT_SURFACE,
    UNIT_DECK_MAP,
    UNIT_SEA,
    UNIT_SPRITES,
    UNIT_CAUSTICS,
    UNIT_SHORE,
    UNIT_COUNT
} texture_unit;

enum {
    FRAME_BINDING = 0 /* of the uniform block in frame.glsl */
};

/* `defines` is GLSL that goes before the file. The caller deletes the program, even on failure. */
bool shader_build(const char *name, const char *defines, GLuint *program, problem *why);

#endif
