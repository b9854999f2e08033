/* A context to draw 3D with, in a window or with no display at all. context.c has the desktop's,
 * of OpenGL 3.3 core, and web_context.c the browser's, of WebGL 2. */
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

/* The lines that a shader starts with. */
extern const char CONTEXT_LANGUAGE[];

/* A window of one pixel, for a context beside the program's own. NULL if SDL cannot make it. */
SDL_Window *context_hidden_window(void);

/* Makes it current. The first call creates it. */
bool context_use(gl_context *self, problem *why);
/* Readies one that has a window for another thread. */
bool context_release(gl_context *self, problem *why);
/* It can then be used again, as a new one. */
void context_close(gl_context *self);
/* Whether the system has taken it away, with all that it held. It can then only be closed. NULL
 * stands for the current one. */
bool context_is_lost(const gl_context *self);

/* Fails if the current context has reported an error. */
bool context_check(problem *why);
/* Whether the current context can blend neighbouring texels of 32-bit floats. */
bool context_filters_floats(void);
/* Whether it can draw into a texture of 16-bit floats. */
bool context_draws_halves(void);
/* Whether the current context is one of Mesa's software drivers, such as llvmpipe. */
bool context_is_software(void);

#endif
