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

typedef struct display_plan {
    SDL_Rect frame;
    uint32_t flags;    /* SDL_CreateWindow's */
    bool is_wallpaper; /* its 2D frames are shown only where they have changed */
    /* May be NULL. All frames go here, stretched over its `whole`, and the window only gives 3D a
     * context. */
    screen *lent;
} display_plan;

/* A zeroed display is closed. */
typedef struct display {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_GLContext renderer_context; /* NULL for the software renderer */
    texture_screen for_2d;
    gl_screen for_3d;
    screen *lent;
    memory_screen in_place; /* the window's own pixels, with the software renderer */
    kept_frame kept;        /* in those, by a wallpaper */
    governor governor;
    extent drawn;   /* the pixels of the last frame */
    double seconds; /* that it took to draw and show */
} display;

/* Connects to the desktop, until SDL_Quit. */
bool display_start(problem *why);
/* A size that suits the desktop. Its scale is that of native_scale. */
extent display_default_size(double desktop_scale);
/* Close it even if this fails. */
bool display_open(display *self, display_plan plan, problem *why);
void display_close(display *self);

/* Mouse positions are in window units, of which one may be several pixels. */
extent display_units(const display *self);
extent display_pixels(const display *self);
double display_refresh_rate(const display *self);
/* A minimised window counts as hidden. */
bool display_is_hidden(const display *self);
bool display_is_full_screen(const display *self);
void display_set_full_screen(const display *self, bool full);
/* Forgets the textures or the pixels that the system has lost. */
void display_handle_event(display *self, const SDL_Event *input);

/* Shows a frame of the size in `drawn`, in the `water` part of the window. If it returns before the
 * frame is done, it puts the time of the last finished frame in `seconds`. */
bool display_show(display *self, view *drawing, player *playing, ripple_box water,
                  const layer *layers, problem *why);

#endif
