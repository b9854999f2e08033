/* The lattice: the slopes and the focus of every cell, which the pixels then interpolate. With a
 * breeze there is also a lens, which says how far each cell shifts a ray of sunlight. */
#ifndef CORE_POND_LATTICE_H
#define CORE_POND_LATTICE_H

#include "core/pond/plane.h"

enum {
    LATTICE_MARGIN = 1, /* the spline reaches this many cells past the field */
    LENS_MARGIN = 64,   /* the most cells of breeze beyond the field, whose light comes in */
    SUN_CELLS = 9,      /* from a crest to its light, under a sun on the horizon */
    MOST_REACH = 120,   /* bins that a ray may shift */
    MOST_BIN_CELLS = 64 /* from ray to ray, so that a place in a row of the lens fits 32 bits */
};

typedef struct pond_lattice {
    const water_look *look;
    const pond_plane *plane;
    row_set channels; /* each row's in turn, with a margin that mirrors the edge */
    float *heights;   /* TAPS rows for each band */

    double bin_pixels;  /* the side of the bins in which rays are counted */
    int16_t sharpening; /* of the light; see smooth_row */
    row_set lens;       /* each row's shifts right and down, with `lens_pad` cells to either side */
    int32_t lens_pad;
    row_set scratch; /* three rows for each band */

    /* Planned for each frame. */
    int32_t margin;       /* cells of breeze beyond the field; 0 without one */
    double bins_per_cell; /* where cells are largest */
    lens_gains gains;
} pond_lattice;

/* The memory is the look's, and the plane is borrowed. */
pond_lattice ripple_lattice_create(water_look *look, const pond_plane *plane);
void ripple_plan_lens(pond_lattice *lattice);
/* Fills one of several bands of rows. Returns how many bins its rays may shift. */
int32_t ripple_fill_lattice(const pond_lattice *lattice, int32_t band, int32_t bands);

/* From the cell at x and y, which may lie in the margin. */
static inline row_set lattice_at(const pond_lattice *lattice, int32_t x, int32_t y) {
    const ptrdiff_t row = (ptrdiff_t)CHANNELS * (y + LATTICE_MARGIN);
    return (row_set){row_in(lattice->channels, row) + x + LATTICE_MARGIN, lattice->channels.gap};
}

static inline row_set lens_at(const pond_lattice *lattice, int32_t x, int32_t y) {
    const ptrdiff_t row = (ptrdiff_t)2 * (y + LENS_MARGIN);
    return (row_set){row_in(lattice->lens, row) + x + lattice->lens_pad, lattice->lens.gap};
}

#endif
