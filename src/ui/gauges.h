/* The tank's marks and plots: two layers over the window, and part of any picture that is saved. */
#ifndef UI_GAUGES_H
#define UI_GAUGES_H

#include "marks.h"
#include "overlay.h"

/* A zeroed one is empty, and opens its font when it first has something to show. */
typedef struct gauges {
    painter brush;
    layer marked, plotted;
    mark_list *marks; /* two: as they are now, and as they were painted */
    extent pixels;
} gauges;

/* Brings both layers up to date, for a view of this size. */
bool gauges_draw(gauges *self, const world *sim, handles arranged, extent pixels, problem *why);
/* Draws them, with no handles, over a frame of the water. */
bool gauges_stamp(gauges *self, const world *sim, const ripple_image *frame, problem *why);
void gauges_free(gauges *self);

#endif
