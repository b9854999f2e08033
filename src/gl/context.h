/* OpenGL 3.3 core contexts, in a window or with no display at all. */
#ifndef GL_CONTEXT_H
#define GL_CONTEXT_H

#include "common/problem.h"

#include <SDL.h>

/* Makes a context current in an OpenGL window. NULL on failure. */
SDL_GLContext context_create(SDL_Window *window, problem *why);

/* Whether the current context is a software driver, such as llvmpipe. */
bool context_is_software(void);

/* A context with no visible window; a zeroed one is closed. It has one pixel, so draw in a canvas.
 */
typedef struct offscreen {
    SDL_Window *window;
    SDL_GLContext context;
} offscreen;

bool offscreen_open(offscreen *hidden, problem *why);
void offscreen_close(offscreen *hidden);

#endif
