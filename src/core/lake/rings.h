/* The rings on the lake. Only the cells that a row of pixels looks at are read. Far off, rings are
 * too fine for the rows, and show partly as the rough water that they make. */
#ifndef CORE_LAKE_RINGS_H
#define CORE_LAKE_RINGS_H

#include "core/lake/view.h"

/* A worker's last TAPS rows of cells at each stage, each in the slot that its number picks. */
typedef struct ring_rows {
    float *heights[TAPS];
    int16_t *slopes[TAPS][CHANNELS];
    int32_t held_heights[TAPS], held_slopes[TAPS]; /* the rows' numbers, or -1 */
    int16_t *mixed[2];
} ring_rows;

/* Fills the slopes of each pixel in row y, sideways and toward the eye. */
void ripple_lake_ring_row(const lake_view *view, ring_rows *own, const field_moment *moment,
                          int32_t y, int16_t *const slopes[2]);

#endif
