/* The inside of the water look. A frame takes three stages:
 *   1. slope and focus for each cell, stored on the lattice        (water_lattice.c)
 *   2. each lattice row spread to the picture's width              (water_draw.c)
 *   3. each pixel: blend three spread rows, look up, add light     (water_draw.c) */
#ifndef CORE_WATER_H
#define CORE_WATER_H

#include "field.h"
#include "ripple/water.h"

#define REFRACTION_CELLS 2.8 /* at a strength of 1 and the steepest slope */

enum {
    MARGIN_SPARE = 4,   /* texels, for the widest load at the furthest offset */
    LATTICE_MARGIN = 1, /* the spline reaches this many cells past the grid */
    TILE_PIXELS = 64,   /* calm water is recognised in tiles this wide */
    MAX_TILES = RIPPLE_MAX_SIDE / TILE_PIXELS
};

/* One plane for each channel, with a margin that mirrors the edge. */
typedef struct lattice {
    int32_t columns, rows, stride;
    int16_t *planes[CHANNELS];
} lattice;

/* What a row of pixels takes from the lattice. */
typedef struct pixel_row {
    int32_t first_row;
    int16_t weights[TAPS], refraction[2];
} pixel_row;

typedef enum tile_kind {
    TILE_WATER,
    TILE_MIXED,
    TILE_LAND
} tile_kind;

/* All NULL when there is no shore. */
typedef struct shoreline {
    uint8_t *wetness;      /* of each pixel */
    uint8_t *tiles;        /* a tile_kind for each tile of each row of pixels */
    uint8_t *distances;    /* from each cell to land */
    int16_t *slope_shares; /* Q15, for each cell */
} shoreline;

struct ripple_water {
    const kernel_table *kernels;
    int32_t width, height;
    int32_t padded_width; /* a multiple of TILE_PIXELS */

    uint32_t *picture; /* as it was given, with no gap between rows */
    /* The picture tinted, and mirrored outward as far as refraction reaches, so that no look-up
     * clamps. It is laid again at the next frame after the picture or the tint changes. */
    texel_pair *bed;
    int32_t margin, stride; /* in texels */
    bool bed_is_laid;
    uint32_t *tinted_rows; /* two, for laying the bed */

    float refraction, tint, highlights, perspective;
    optics look, untinted;
    shoreline shore;

    lattice cells;
    float *blended; /* TAPS rows of heights, and one of zeros */
    pixel_row *rows;
    bool rows_are_planned; /* and the shore's slopes, which depend on them */

    int32_t workers;
    ripple_run_tasks *run;
    void *host;
    int16_t *spread_rows; /* TAPS * CHANNELS rows for each worker */
};

/* x and y may lie in the margin. */
static inline int16_t *lattice_at(const lattice *cells, channel which, int32_t x, int32_t y) {
    return cells->planes[which] + (ptrdiff_t)(y + LATTICE_MARGIN) * cells->stride + x +
           LATTICE_MARGIN;
}

static inline uint32_t *picture_at(const ripple_water *water, int32_t x, int32_t y) {
    return water->picture + (ptrdiff_t)y * water->width + x;
}

/* x and y may lie in the margin. */
static inline texel_pair *bed_at(const ripple_water *water, int32_t x, int32_t y) {
    return water->bed +
           ((ptrdiff_t)(y + water->margin) * water->stride + x + water->margin) * PAIRS_PER_TEXEL;
}

void ripple_lay_bed(ripple_water *water);

bool ripple_lattice_create(lattice *cells, int32_t columns, int32_t rows);
void ripple_lattice_destroy(lattice *cells);
void ripple_lattice_fill(ripple_water *water, const ripple_field *field, float blend);

void ripple_plan_rows(ripple_water *water);
stretch ripple_stretch_of(const ripple_water *water, int32_t row);

void ripple_shoreline_destroy(shoreline *shore);
void ripple_plan_shore(const ripple_water *water);
void ripple_level_near_shore(const ripple_water *water, int16_t *slopes, int32_t row);
/* Over a row of pixels that has been drawn as water. */
void ripple_draw_land(const ripple_water *water, uint8_t *out, int32_t y);

void ripple_water_draw(const ripple_water *water, const ripple_image *target);

#endif
