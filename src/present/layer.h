/* A sheet of pixels that lies over the water: a guide, a gauge or a part of the overlay. */
#ifndef PRESENT_LAYER_H
#define PRESENT_LAYER_H

#include "common/bitmap.h"

/* From back to front. */
typedef enum layer_id {
    LAYER_SHADE, /* the guides' */
    LAYER_OUTLINE,
    LAYER_MARKS, /* the gauges' */
    LAYER_PLOTS,
    LAYER_CAPTION,
    LAYER_POINTER, /* a guide too */
    LAYER_METER,   /* the overlay's */
    LAYER_CONTROLS,
    LAYER_HELP,
    LAYER_NOTICE,
    LAYER_COUNT
} layer_id;

typedef struct layer {
    ripple_image sheet; /* with straight alpha */
    int32_t x, y;       /* pixels from the window's top left */
    double opacity;     /* at 0 there is nothing to draw */
    bool is_opaque;     /* all of it, so that it can be copied */
    int64_t revision;   /* grows when the sheet is painted, so that it is uploaded only then */
} layer;

/* Whether there is anything to draw in LAYER_COUNT of them. */
bool layers_show(const layer *layers);
/* Lays it over an opaque frame, on the processor. */
void layer_blend(const layer *top, const ripple_image *frame);

#endif
