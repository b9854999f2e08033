/* How a frame reaches a screen, in both views: the water is drawn, the layers go on top, and all is
 * shown. A new kind of screen is one more back end, in a file of its own. */
#ifndef PRESENT_PRESENT_H
#define PRESENT_PRESENT_H

#include "layer.h"
#include "view/view.h"

/* A back end. It is the first member of that back end's own state. */
typedef struct screen screen;
struct screen {
    /* Lends pixels for a frame of this size, to be written and never read. A screen that is the
     * view's own OpenGL surface lends none. */
    bool (*begin)(screen *self, extent size, ripple_image *target, problem *why);
    /* The water has been drawn. May be NULL. */
    void (*put_frame)(screen *self);
    void (*put_layer)(screen *self, layer_id id, const layer *top);
    /* May be NULL. */
    void (*show)(screen *self);
    extent whole;       /* pixels */
    ripple_box water;   /* the part of them that a frame fills; the rest is cleared */
    kept_frame *kept;   /* NULL unless the lent pixels are those of an earlier frame */
    ripple_box changed; /* for `show`: all that differs from the last frame */
    bool had_layers;    /* in the last frame */
};

/* There are LAYER_COUNT layers. */
bool present(screen *out, view *drawing, player *playing, extent size, const layer *layers,
             problem *why);

/* The back end for pixels in memory: a saved frame's, or those that a window system lends. */
typedef struct memory_screen {
    screen back_end;
    ripple_image pixels; /* borrowed; its frames are not scaled */
} memory_screen;

memory_screen memory_screen_of(ripple_image pixels);

#endif
