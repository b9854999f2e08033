/* The tank's marks and plots: two layers over the window, and part of any picture that is saved. */
#ifndef UI_GAUGES_H
#define UI_GAUGES_H

#include "marks.h"
#include "present/present.h"

/* A zeroed one is empty, and opens its font when it first has something to show. */
typedef struct gauges {
    painter brush;
    layer marked, plotted;
    mark_list marks, painted_marks; /* as they are now, and as the sheet shows them */
    extent pixels;
} gauges;

/* Brings both layers up to date, for a view of this size. `tools` is as for marks_gather. */
bool gauges_draw(gauges *self, const world *sim, const toolbox *tools, extent pixels, problem *why);
/* Fills a frame as it is saved: the water and its gauges, with no handles, guides or overlay. */
bool gauges_present(gauges *self, view *drawing, player *playing, const ripple_image *frame,
                    problem *why);
void gauges_free(gauges *self);

#endif
