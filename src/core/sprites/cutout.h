/* A cutout: a sprite's picture at each halving of its size, and the shape of its shadow. */
#ifndef CORE_SPRITES_CUTOUT_H
#define CORE_SPRITES_CUTOUT_H

#include "core/memory.h"
#include "ripple/sprites.h"

enum {
    MOST_LEVELS = 14,   /* from RIPPLE_MAX_SIDE down to one texel */
    MOST_TEXELS = 1000, /* along a side of a sheet that is drawn, so that places fit 16 bits */
    SLICES = 24
};

/* Texels of 4 bytes, within a clear border of one texel. Places on the picture run from -1 to 1,
 * along its rows and across them. */
typedef struct sheet {
    uint32_t *texels; /* from the border's corner */
    int32_t size[2];  /* within the border */
    int32_t stride;
    double half[2], middle[2]; /* of the picture, in texels; the second from the border's corner */
    /* The outline of all that is not clear: its two ends, and its two sides at even steps between
     * them. A sheet that is all clear ends before it starts. */
    double ends[2], sides[SLICES + 1][2];
} sheet;

struct ripple_cutout {
    arena memory;
    sheet levels[MOST_LEVELS]; /* premultiplied B, G, R, A */
    int32_t level_count;
    sheet shadow; /* its blue is a sharp shadow, and its alpha a soft one */
};

#endif
