/* The back end for 3D in a window: the view draws in the window's own OpenGL surface. */
#ifndef PRESENT_GL_SCREEN_H
#define PRESENT_GL_SCREEN_H

#include "present.h"

/* The end of the view's context frees its program and texture. */
typedef struct gl_screen {
    screen back_end;
    SDL_Window *window;
    uint32_t program, texture;
} gl_screen;

gl_screen gl_screen_of(SDL_Window *window);

#endif
