/* Sunlight on the bed. One ray starts in each bin of the picture, lands where the lens sends it,
 * and is counted there. So light is only moved, and its mean stays 1. */
#ifndef CORE_POND_LIGHT_H
#define CORE_POND_LIGHT_H

#include "core/pond/lens.h"

enum {
    LIGHT_MARGIN = 3, /* bins of light to either side of the picture */
    SHARED_ROWS = 8   /* of bins, at most, that a band has and the one before it has too */
};

typedef struct sunlight {
    const kernel_table *kernels;
    const plane *flat;
    const lens *glass;
    int32_t columns, stride;    /* bins */
    int16_t *levels;            /* the light less 1, in each band's rows of bins */
    light_weights *row_weights; /* for each row of pixels */
    uint8_t *scratch;           /* band_bytes for each band */
    size_t band_bytes;

    /* The sun that the weights were made for. A spacing of 0 is none. */
    double around, up;
    int32_t spacing;
    double to_sun[2]; /* cells: light lands this much further from the sun than it entered */

    /* Set before each frame's light is gathered. */
    int32_t reach; /* bins that a ray may shift */
    float highlights;
} sunlight;

/* The side of a bin, in pixels. */
double ripple_bin_pixels(const plane *flat);

/* The plane and the lens are borrowed. Destroy it after a failure too. */
bool ripple_sunlight_create(sunlight *made, const kernel_table *kernels, const plane *flat,
                            const lens *glass);
void ripple_sunlight_destroy(sunlight *light);

/* In degrees. */
void ripple_place_sun(sunlight *light, double around, double up);
/* Fills a band's rows of bins, in pairs from an even one, for the pixels' rows `first` to `last`.
 */
void ripple_gather_light(const sunlight *light, int32_t band, int32_t first, int32_t last);

/* The first of the TAPS rows of bins that a row of pixels blends. */
static inline int32_t first_light_row(const sunlight *light, int32_t y) {
    return (int32_t)((y + 0.5) / light->glass->bin_pixels) - 1;
}

/* y is a row of bins, from -2. The row starts in its margin. */
static inline int16_t *light_row_of(const sunlight *light, int32_t band, int32_t y) {
    return light->levels + (ptrdiff_t)(y + 2 + band * SHARED_ROWS) * light->stride;
}

#endif
