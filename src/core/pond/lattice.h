/* The lattice: the slopes and the focus of every cell, which the pixels then interpolate. */
#ifndef CORE_POND_LATTICE_H
#define CORE_POND_LATTICE_H

#include "core/look/look.h"

enum {
    LATTICE_MARGIN = 1 /* the spline reaches this many cells past the field */
};

/* One plane for each channel, with a margin that mirrors the edge. */
typedef struct lattice {
    const kernel_table *kernels;
    int32_t columns, rows, stride;
    int16_t *planes[CHANNELS];
    float *heights;              /* TAPS rows for each band */
    const int16_t *shore_shares; /* borrowed; NULL without land */
} lattice;

/* One worker's rows of cells, which may reach beyond the field. The two rows at either end of the
 * field, and what lies beyond them, are in one band. */
typedef struct cell_band {
    int32_t number, top, bottom;
} cell_band;

/* Destroy it after a failure too. */
bool ripple_lattice_create(lattice *made, const look *shared);
void ripple_lattice_destroy(lattice *cells);
void ripple_lattice_fill(const lattice *cells, const field_moment *moment, cell_band band);
/* Levels a row's worth of slopes near the shore, if there is one. */
void ripple_lattice_level(const lattice *cells, int16_t *slopes, int32_t y);

/* x and y may lie in the margin. */
static inline int16_t *lattice_at(const lattice *cells, channel which, int32_t x, int32_t y) {
    return cells->planes[which] + (ptrdiff_t)(y + LATTICE_MARGIN) * cells->stride + x +
           LATTICE_MARGIN;
}

#endif
