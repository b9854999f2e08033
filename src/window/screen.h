/* Puts frames in the window: the pond or the pool, and then the overlay. */
#ifndef WINDOW_SCREEN_H
#define WINDOW_SCREEN_H

#include "display.h"
#include "governor.h"
#include "view/view.h"

/* A zeroed one is closed. */
typedef struct screen {
    display shown;
    view *drawing;
    governor pace;
    extent drawn;   /* the pixels of the last frame */
    double seconds; /* that it took to draw and present */
} screen;

/* Close it even if this fails. */
bool screen_open(screen *self, const placement *place, extent size, problem *why);
void screen_close(screen *self);

/* The pixels that a frame has: the window's, within the library's limit. */
extent screen_size(const screen *self);
/* A hurried 3D frame may have fewer pixels, to keep up the rate. */
bool screen_draw(screen *self, player *playing, const toolbox *tools, const layer *layers,
                 bool is_hurried, problem *why);

#endif
