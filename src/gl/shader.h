/* Shader programs, from assets/shaders. A file holds both stages, under `#ifdef VERTEX` and
 * `#ifdef FRAGMENT`, and may `#include "another.glsl"`. The vertex stage defines place_vertex() in
 * the place of main(). It must suit both GLSL 3.30 and ES 3.00. */
#ifndef GL_SHADER_H
#define GL_SHADER_H

#include "common/problem.h"

#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <epoxy/gl.h>
#endif

/* `defines` is whole lines of GLSL that go before the file. The program is left in use. The caller
 * deletes it, even on failure. */
bool shader_build(const char *name, const char *defines, GLuint *program, problem *why);

#endif
