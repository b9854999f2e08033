/* The breeze on the pond. Its slopes sway the picture. With the rings' slopes they also make a
 * lens, which says how far each cell shifts a ray of sunlight. */
#ifndef CORE_POND_LENS_H
#define CORE_POND_LENS_H

#include "core/pond/lattice.h"
#include "core/pond/plane.h"
#include "core/swell/waves.h"

#define SUN_CELLS 9.0 /* from a crest to its light, under a sun on the horizon */

enum {
    MOST_REACH = 120,    /* bins that a ray may shift */
    MOST_BIN_CELLS = 64, /* from ray to ray, so that a place in a row of the lens fits 32 bits */
    LENS_MARGIN = 64     /* the most cells of swell beyond the field */
};

typedef struct lens {
    cell_waves waves;
    double bin_pixels;  /* the side of the bins in which rays are counted */
    int16_t *shifts[2]; /* right and down, for each cell and `pad` more to either side */
    int32_t pad, stride;
    int16_t *scratch; /* three rows for each band */
    int32_t scratch_stride;

    /* Planned for each frame. */
    int32_t margin;       /* cells of swell beyond the field */
    double bins_per_cell; /* where cells are largest */
    lens_gains gains;
} lens;

/* Destroy it after a failure too. */
bool ripple_lens_create(lens *made, const plane *flat, double bin_pixels);
void ripple_lens_destroy(lens *glass);
void ripple_lens_set_swell(lens *glass, const swell_moment *wind);

void ripple_plan_lens(lens *glass, const plane *flat, const ripple_field *field);
/* Call it after the band's lattice is filled, to which it adds the swell. Returns how many bins
 * its rays may shift. */
int32_t ripple_fill_lens(const lens *glass, const lattice *cells, cell_band band);

/* x and y are cells, and may lie beyond the field. */
static inline int16_t *lens_at(const lens *glass, channel axis, int32_t x, int32_t y) {
    return glass->shifts[axis] + (ptrdiff_t)(y + LENS_MARGIN) * glass->stride + x + glass->pad;
}

#endif
