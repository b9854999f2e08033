/* OpenGL 3.3 core contexts, in a window or with no display at all. */
#ifndef GL_CONTEXT_H
#define GL_CONTEXT_H

#include "common/problem.h"

#include <SDL.h>

/* Makes a context current in an OpenGL window. NULL on failure. */
SDL_GLContext context_create(SDL_Window *window, problem *why);

/* Whether the current context draws on the processor. */
bool context_is_software(void);

/* A zeroed one is closed. Its surface does not resize, so draw through a framebuffer. */
typedef struct offscreen {
    SDL_Window *window;
    SDL_GLContext context;
} offscreen;

bool offscreen_open(offscreen *hidden, problem *why);
void offscreen_close(offscreen *hidden);

#endif
