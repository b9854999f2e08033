/* Where the window's frames are shown. display.c is the desktop's, and web_display.c the
 * browser's. */
#ifndef PRESENT_DISPLAY_H
#define PRESENT_DISPLAY_H

#include "gl_screen.h"
#include "governor.h"
#include "texture_screen.h"

#include <SDL.h>

enum {
    USUAL_REFRESH_RATE = 60 /* hertz, where the screen's is not known */
};

/* A zeroed display is closed. */
typedef struct display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_GLContext renderer_context; /* NULL for the software renderer */
    texture_screen for_2d;
    gl_screen for_3d;
    governor governor;
    extent drawn;   /* the pixels of the last frame */
    double seconds; /* that it took to draw and show */
} display;

/* Connects to the desktop, until SDL_Quit. */
bool display_start(problem *why);
/* A size that suits the desktop. Its scale is that of native_scale. */
extent display_default_size(double desktop_scale);
/* The flags are SDL_CreateWindow's. Close it even if this fails. */
bool display_open(display *self, SDL_Rect frame, uint32_t flags, problem *why);
void display_close(display *self);

/* Mouse positions are in window units, of which one may be several pixels. */
extent display_units(const display *self);
extent display_pixels(const display *self);
double display_refresh_rate(const display *self);
/* A minimised window counts as hidden. */
bool display_is_hidden(const display *self);
bool display_is_full_screen(const display *self);
void display_set_full_screen(const display *self, bool full);
/* Frees the textures if the graphics device was lost. */
void display_handle_event(display *self, const SDL_Event *input);

/* Shows a frame of the size in `drawn`, in the `water` part of the window. If it returns before the
 * frame is done, it puts the time of the last finished frame in `seconds`. */
bool display_show(display *self, view *drawing, player *playing, ripple_box water,
                  const layer *layers, problem *why);

#endif
