/* Sunlight on the bed. One ray starts in each bin of the picture, lands where the lens sends it,
 * and is counted there. So light is only moved, and its mean stays 1. */
#ifndef CORE_POND_LIGHT_H
#define CORE_POND_LIGHT_H

#include "core/pond/lattice.h"

enum {
    LIGHT_MARGIN = 3, /* bins of light to either side of the picture */
    SPARE_ROWS = 12   /* of bins between two bands, which overlap and are read in batches */
};

typedef struct sunlight {
    const pond_lattice *lattice;
    arena memory;
    int32_t columns;            /* of bins in the picture */
    row_set levels;             /* the light less 1, in each band's rows of bins */
    light_weights *row_weights; /* for each row of pixels */
    row_set scratch[MOST_BANDS];
    ray_bin *bins[MOST_BANDS]; /* a ring of rows, which stays in cache */

    double to_sun[2]; /* cells: light lands this much further from the sun than it entered */
    int32_t reach;    /* bins that a ray may shift in this frame */
} sunlight;

/* The lattice is borrowed. Without enough memory, its arena has failed. */
sunlight ripple_sunlight_create(const pond_lattice *lattice);
/* Call it when the sun or the plane's spacing has changed. */
void ripple_place_sun(sunlight *light);
/* Fills a band's rows of bins, for the pixels' rows `first` to `last`. */
void ripple_gather_light(const sunlight *light, int32_t band, int32_t first, int32_t last);

/* The first of the TAPS rows of bins that a row of pixels blends. */
static inline int32_t first_light_row(const sunlight *light, int32_t y) {
    return (int32_t)((y + 0.5) / light->lattice->bin_pixels) - 1;
}

/* The rows of bins from y, which is -4 or more. Each starts in its margin. */
static inline row_set light_rows(const sunlight *light, int32_t band, int32_t y) {
    return (row_set){row_in(light->levels, y + 4 + band * SPARE_ROWS), light->levels.gap};
}

#endif
