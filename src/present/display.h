/* One window for both views: an SDL renderer for 2D, beside the view's OpenGL 3.3 context for 3D.
 * SDL does not officially support that mix; all that the renderer needs for it is in this file. */
#ifndef PRESENT_DISPLAY_H
#define PRESENT_DISPLAY_H

#include "gl_screen.h"
#include "governor.h"
#include "texture_screen.h"

#include <SDL.h>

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
/* A size that suits the desktop. */
extent display_default_size(void);
/* The flags are SDL_CreateWindow's. Close it even if this fails. */
bool display_open(display *self, SDL_Rect frame, uint32_t flags, problem *why);
void display_close(display *self);

/* Mouse positions are in window units, of which one may be several pixels. */
extent display_units(const display *self);
extent display_pixels(const display *self);
/* The same, within the library's limit. */
extent display_frame_size(const display *self);
double display_refresh_rate(const display *self);
/* A minimised window counts as hidden. */
bool display_is_hidden(const display *self);
bool display_is_full_screen(const display *self);
void display_set_full_screen(const display *self, bool full);
/* Frees the textures if the graphics device was lost. */
void display_handle_event(display *self, const SDL_Event *input);
/* Whether the window is back from an absence in which the machine may have been suspended. NVIDIA's
 * driver can then have lost the textures that were drawn into. */
bool display_has_returned(const SDL_Event *input);

/* Presents a frame through the back end that suits it. While things move, a 3D frame may have fewer
 * pixels, to keep up the rate. */
bool display_present(display *self, view *drawing, player *playing, const layer *layers,
                     bool is_moving, problem *why);

#endif
