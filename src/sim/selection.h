/* Quick selection: a rough stroke on a photo marks the region that it lies in. */
#ifndef SIM_SELECTION_H
#define SIM_SELECTION_H

#include "common/bitmap.h"

/* All in pixels of the guide, and the ends may lie outside it. A click has from == to. */
typedef struct seed_stroke {
    point from, to;
    double radius;
    bool wet;
} seed_stroke;

/* Spreads from the seed over like colours, for a few radii at most, and stops at edges.
 * `levels` has one byte for each pixel of the guide, row after row: 0 is land and 255 is water.
 * They are only lowered, or only raised if the seed is wet. Fails only for want of memory. */
bool selection_grow(const ripple_image *guide, seed_stroke seed, uint8_t *levels, problem *why);

#endif
