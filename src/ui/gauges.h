/* The tank's marks, plots and caption: three layers over the window, and part of any picture that
 * is saved. */
#ifndef UI_GAUGES_H
#define UI_GAUGES_H

#include "marks.h"
#include "present/present.h"

/* A zeroed one is empty, and opens its font when it first has something to show. */
typedef struct gauges {
    painter brush;
    layer marked, plotted, captioned;
    char caption[CAPTION_BYTES]; /* as its sheet shows it */
    int32_t sign_height; /* the pixels at the top of the plots that tell of stopped sources */
    double density;
    mark_list marks, painted_marks; /* as they are now, and as the sheet shows them */
    extent pixels;
} gauges;

/* Brings the layers up to date, for a view of this size with this many pixels to a point of the
 * desktop. `tools` is as for marks_gather. */
bool gauges_draw(gauges *self, const world *sim, const toolbox *tools, extent pixels,
                 double density, problem *why);
/* Fills a frame as it is saved: the water and its gauges, with no handles, guides or overlay. */
bool gauges_present(gauges *self, view *drawing, player *playing, const ripple_image *frame,
                    problem *why);
void gauges_free(gauges *self);

#endif
