/* An OpenGL 3.3 core context, in a window or with no display at all. */
#ifndef GL_CONTEXT_H
#define GL_CONTEXT_H

#include "common/problem.h"

#include <SDL.h>

/* Start with a window, which stays the caller's, or zeroed for a hidden one of one pixel. */
typedef struct gl_context {
    SDL_Window *window;
    SDL_GLContext handle;
    bool is_offscreen; /* the window and SDL's video are its own */
} gl_context;

/* Makes it current. The first call creates it. */
bool context_use(gl_context *self, problem *why);
void context_close(gl_context *self);

/* Whether the current context is a software driver, such as llvmpipe. */
bool context_is_software(void);

#endif
