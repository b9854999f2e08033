/* A layer: where a sprite lies on the frame, or on the shades' samples, or its shadow on the
 * lattice's cells. Those are then its pixels. A coarse map says which place of the picture each
 * pixel shows, and each band of rows has the run of pixels that may show anything. */
#ifndef CORE_SPRITES_LAYER_H
#define CORE_SPRITES_LAYER_H

#include "core/pond/lattice.h"
#include "core/sprites/cutout.h"
#include "core/sprites/spine.h"

enum {
    /* A deep sprite's row for the first row of samples. A strip of the frame needs the samples
     * below it, so each has its first row's from the strip before. */
    FIRST_SAMPLE_ROW = STRIP_ROWS / 2 - 1,
    MAP_SIDE = 34,   /* nodes */
    SPARE_NODES = 8, /* that a vector may read past the last */
    BAND_BITS = 2    /* a row of the map's squares has four bands, or fewer that are a strip tall */
};

typedef struct layer {
    int32_t top, bottom; /* the rows that it shows in */
    int32_t corner[2];   /* the pixel of the first node */
    int32_t band_bits;   /* a band is 1 << this many rows */
    sprite_paint paint;
    int16_t runs[MAP_SIDE << BAND_BITS][2];
    int16_t nodes[MAP_SIDE * MAP_SIDE + SPARE_NODES][2];
} layer;

/* Cells: the water blurs what lies at this depth as texels of this size would. The blur holds still
 * through the middle depths, or a fish there would be much softer than a sharp bed under it. */
static inline double murky_texel(const water_look *look, double depth) {
    const double sides = fmax(fmin(depth, 0.37), depth - 0.25) / 180; /* the field's shorter */
    return sides * min_int(look->columns, look->rows);
}

/* Fills in where the paint looks, and a body's softness. The paint has its kind. `depth` is the
 * layer's, which is 1 for a shadow. The lattice is this frame's. */
void ripple_place_layer(layer *placed, const pond_lattice *lattice, const ripple_cutout *cutout,
                        const spine *along, double depth);

/* Its part of some pixels, whose rows lie in one strip. The strip counts from
 * their left. Returns whether there is any. */
bool ripple_find_strip(sprite_strip *strip, const layer *placed, ripple_box pixels);

#endif
