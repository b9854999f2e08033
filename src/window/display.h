/* One window for both views: an SDL renderer for 2D, beside the view's OpenGL 3.3 context for 3D.
 * SDL does not officially support that mix; all that the renderer needs for it is in this file. */
#ifndef WINDOW_DISPLAY_H
#define WINDOW_DISPLAY_H

#include "desktop/placement.h"
#include "guides.h"
#include "layers.h"

#include <SDL.h>

/* A zeroed display is closed. */
typedef struct display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_GLContext renderer_context; /* NULL for the software renderer */
    SDL_Texture *frame;
    extent frame_size;
    guides over_photo;
    sdl_layers over_2d;
    gl_layers over_3d;
    bool is_drawn_in_place; /* the frame, in the window's surface and not the texture */
    bool is_covered;
} display;

/* Connects to the desktop. */
bool display_start(problem *why);
/* A size that suits the desktop. */
extent display_default_size(void);
/* Close it even if this fails. */
bool display_open(display *self, const placement *place, extent size, problem *why);
void display_close(display *self);

/* Mouse positions are in window units, of which one may be several pixels. */
extent display_units(const display *self);
extent display_pixels(const display *self);
double display_refresh_rate(const display *self);
/* Or covered, where the system says so. */
bool display_is_hidden(const display *self);
bool display_is_full_screen(const display *self);
void display_set_full_screen(const display *self, bool full);
/* Takes note of being covered, and of a lost graphics device. */
void display_take(display *self, const SDL_Event *input);
/* Whether the window is back from an absence in which the machine may have been suspended. NVIDIA's
 * driver can then have lost the textures that were drawn into. */
bool display_is_back(const SDL_Event *input);

/* Lends a frame's pixels, which are to be written and never read. */
bool display_begin_2d(display *self, extent size, ripple_image *target, problem *why);
/* Covers the window with them, in square, sharp pixels, and lays the guides and the overlay on top.
 */
void display_end_2d(display *self, const world *sim, const toolbox *tools, const layer *layers);

/* Lays the overlay over a 3D frame, whose context is current, and shows it. */
void display_end_3d(display *self, const layer *layers);

#endif
