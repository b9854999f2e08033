/* One window for both views: an SDL renderer for 2D and an OpenGL 3.3 context for 3D. SDL does
 * not officially support that mix, so all of it is in this one file. */
#ifndef WINDOW_DISPLAY_H
#define WINDOW_DISPLAY_H

#include "layers.h"

#include <SDL.h>

/* A zeroed display is closed. */
typedef struct display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_GLContext renderer_context; /* NULL for the software renderer */
    SDL_GLContext pool_context;     /* NULL until 3D is first wanted */
    SDL_Texture *frame;
    extent frame_size;
    flat_layers flat;
    deep_layers deep;
} display;

/* Connects to the desktop. */
bool display_start(problem *why);
/* A size that suits the desktop. */
extent display_default_size(void);
/* Close it even if this fails. */
bool display_open(display *screen, extent size, problem *why);
void display_close(display *screen);

/* Mouse positions are in window units, of which one may be several pixels. */
extent display_units(const display *screen);
extent display_pixels(const display *screen);
double display_refresh_rate(const display *screen);
bool display_is_hidden(const display *screen);
bool display_is_full_screen(const display *screen);
void display_set_full_screen(const display *screen, bool full);
/* For SDL_RENDER_DEVICE_RESET. */
void display_forget_textures(display *screen);

/* Lends the streaming texture's pixels, which are to be written and never read. */
bool display_begin_2d(display *screen, extent size, ripple_image *target, problem *why);
/* Covers the window with them, in square, sharp pixels, and lays the overlay on top. */
void display_end_2d(display *screen, const layer *layers);

/* Makes the 3D context current. */
bool display_begin_3d(display *screen, problem *why);
void display_end_3d(display *screen, const layer *layers);

#endif
