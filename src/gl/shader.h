/* Shader programs, from assets/shaders. A file holds both stages, under `#ifdef VERTEX` and
 * `#ifdef FRAGMENT`, and may `#include "another.glsl"`. */
#ifndef GL_SHADER_H
#define GL_SHADER_H

#include "common/problem.h"

#include <epoxy/gl.h>

/* `defines` is GLSL that goes before the file. The program is left in use. The caller deletes it,
 * even on failure. */
bool shader_build(const char *name, const char *defines, GLuint *program, problem *why);

#endif
