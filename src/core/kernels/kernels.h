/* The inner loops, one table for each instruction set. A kernel sees one row and nothing else.
 * scalar.c is the specification; every other table gives the same bits. */
#ifndef CORE_KERNELS_H
#define CORE_KERNELS_H

#include "ripple/field.h"

#include <stdalign.h>

enum {
    WIDEST_VECTOR = 32, /* 16-bit lanes; the water look pads its own rows to a multiple of this */
    SHORE_DRAG = -1,    /* any other drag is the Q15 share of a cell's motion that a step takes */
    STRETCH_BITS = 13,  /* fraction bits of a position within a run of WIDEST_VECTOR pixels */
    TAPS = 3,           /* cells that a quadratic B-spline blends */
    SPAN_PIXELS = 512,  /* the most that are aimed before any of them is looked up */
    SLOPE_ONE = 1 << 14,
    SUBPIXEL_BITS = 6,
    SUBPIXELS = 1 << SUBPIXEL_BITS,
    PAIRS_PER_TEXEL = 3,
    GAIN_ONE = 1 << (15 - SUBPIXEL_BITS), /* so that gain also undoes the look-up's weights */
    LEVEL_BITS = 4,                       /* fraction bits of a level while it is being tinted */
    HALF_LEVEL = 1 << (LEVEL_BITS - 1)
};

enum {
    FRICTION_LAG = 32768 / 16 - 32768 /* a quarter of full speed; see shallow_height */
};

enum {
    RAY_BITS = 8,                         /* fraction bits of where a ray lands */
    RAY_COUNT = 1 << RAY_BITS,            /* what one ray adds to the bins */
    BRIGHTEST_COUNT = 16 * RAY_COUNT - 1, /* so that a blur of sixteen fits 16 bits */
    SMOOTHED_ROWS = 5,
    LIGHT_BITS = 12,
    LIGHT_ONE = 1 << LIGHT_BITS
};

/* What the water look finds for each cell and then interpolates, each within +-SLOPE_ONE. */
typedef enum channel {
    CHANNEL_SLOPE_X,
    CHANNEL_SLOPE_Y,
    CHANNEL_FOCUS,
    CHANNELS
} channel;

typedef struct classic_row {
    const int16_t *heights;  /* this row of the field; the rows above and below exist */
    const uint16_t *picture; /* all of it, RGB565 */
    int32_t columns, rows, y;
} classic_row;

/* Where a row of pixels lies along a row of cells, with 32 fraction bits. */
typedef struct stretch {
    int64_t start, rate; /* of the first pixel's centre, and from a pixel to the next */
    int32_t columns;
    int32_t coming; /* from a cell to the one below it that will be spread next, or 0 */
} stretch;

/* With STRETCH_BITS, counted on from the start of the pixel's run, as 16-bit lanes can count. */
static inline int32_t stretch_position(const stretch *across, int32_t x) {
    const int32_t into_run = x % WIDEST_VECTOR;
    const int64_t position =
        ((across->start + (x - into_run) * across->rate) >> (32 - STRETCH_BITS)) +
        into_run * (across->rate >> (32 - STRETCH_BITS));
    const int32_t last = (across->columns << STRETCH_BITS) - 1;
    return position < last ? (int32_t)position : last;
}

static inline int32_t stretch_cell(const stretch *across, int32_t x) {
    return stretch_position(across, x) >> STRETCH_BITS;
}

/* The strengths of the water look, in fixed point. Colours are in the order B, G, R. */
typedef struct optics {
    int16_t shade;     /* times the focus, Q15, gives gain */
    int16_t caustic;   /* times a crest's thin band, Q15, gives gain */
    int16_t relief;    /* times the slope toward the sky, Q15, gives gain */
    int16_t sky;       /* times the square of the lean, Q15, gives levels */
    int16_t glint;     /* times the share of sun, Q15, gives levels */
    int16_t filter[3]; /* Q15 share of each colour that comes through the water */
    int16_t haze[3];   /* levels that the water adds, and half a level for rounding */
} optics;

static const optics UNTINTED = {.filter = {INT16_MAX, INT16_MAX, INT16_MAX},
                                .haze = {HALF_LEVEL, HALF_LEVEL, HALF_LEVEL}};

/* The sky and the sun lie beyond the top of the picture, a little to the left. A slope's lean is
 * how far it tips toward them: its y, and half its x. */
enum {
    SQUARE_ONE = SLOPE_ONE / 2,    /* a Q15 product of slopes has this scale */
    SKY_LEAN = SLOPE_ONE * 6 / 10, /* at which the sky is at its brightest */
    SUN_SLOPE_X = SLOPE_ONE / 5,   /* the slope that mirrors the sun */
    SUN_SLOPE_Y = 2 * SUN_SLOPE_X,
    SUN_SIZE = 90 /* the square of a glint's radius, in slopes */
};

/* One colour of a texel, and of the texel below it: one load then fetches a whole look-up. */
typedef struct texel_pair {
    uint8_t top, bottom;
} texel_pair;

/* How a row of pixels blends the spread rows of light, in Q15. Water bends blue more than red, so
 * the light a little to one side, less the light here, says how much redder a pixel is. */
typedef struct light_weights {
    int16_t here[TAPS], aside[TAPS];
    int16_t less;
    int16_t side; /* samples, -1 or 1 */
} light_weights;

/* What a row of pixels takes from the lattice. */
typedef struct pixel_row {
    int32_t first_row;
    int16_t weights[TAPS]; /* Q15 */
    int16_t refraction[2]; /* times the x and y slopes, Q15, gives subpixels */
} pixel_row;

/* What a row of the pond's samples is blended from. */
typedef struct sample_sources {
    const int16_t *cells[CHANNELS][TAPS]; /* the spread rows of the lattice around it */
    const int16_t *light[TAPS];           /* the spread rows of bins: the light less 1 */
    const pixel_row *row;
    const light_weights *sun; /* NULL without a breeze */
    bool has_rings;           /* without them the focus is zero, and its rows are not read */
} sample_sources;

/* How the water over a sample bends and lights the bed. */
typedef enum shade_kind {
    SHADE_SLOPE_X,
    SHADE_SLOPE_Y,
    /* The rest are never negative. Gains multiply the bed's levels, with GAIN_ONE for 1. */
    SHADE_GREEN_GAIN,
    SHADE_RED_GAIN,   /* blue's lies as far to the other side of green's */
    SHADE_SHINE,      /* levels that are added to green and red */
    SHADE_BLUE_SHINE, /* and to blue */
    SHADES
} shade_kind;

/* A row of samples for each shade. */
typedef struct shade_rows {
    int16_t *first;
    ptrdiff_t stride;
} shade_rows;

static inline int16_t *shade_row(shade_rows rows, shade_kind which) {
    return rows.first + (ptrdiff_t)which * rows.stride;
}

/* A run of pixels in one row of the pond, of at most SPAN_PIXELS. It starts on a multiple of 2 *
 * WIDEST_VECTOR. */
typedef struct pond_span {
    shade_rows shades;
    int32_t spacing;          /* pixels to a sample, 1 or 2. One between two takes their mean */
    int16_t refraction[2];    /* as in a pixel_row */
    int16_t glint;            /* as in the optics */
    const texel_pair *bed;    /* under the row's first pixel, with a margin on every side */
    const texel_pair *coming; /* a row of it to fetch into cache */
    const uint8_t *next_row;  /* of the frame, likewise */
    int32_t stride;           /* pairs from one row of the bed to the next */
    int32_t start, end;       /* pixels of the row */
} pond_span;

/* From slopes to how far they shift a ray, in 256ths of a bin. */
typedef struct lens_gains {
    int16_t swell, rings; /* Q15, and no more than a half */
    int16_t most;         /* of their sum */
    int32_t doublings;    /* of the result */
} lens_gains;

/* Four 16-bit counts of rays; see scatter_row. */
typedef uint64_t ray_bin;

/* A row of rays, one a bin, over a ring of rows of bins. */
typedef struct ray_row {
    const int16_t *shifts[2][TAPS]; /* the lens rows around it, along x and y */
    int16_t weights[2][TAPS];       /* Q15 */
    int16_t row, rows, stride;      /* its own row may lie past the ring's end, by the reach */
    int32_t count;
} ray_row;

/* A wave along a row of samples. Phases have 65536 to a turn, from a crest. */
typedef struct running_wave {
    int16_t phase, rate; /* at the first sample, and from one to the next */
    int16_t gain[2];     /* along x and y */
} running_wave;

/* The rows of cells around a row of the lake. */
typedef struct ring_mix {
    const int16_t *rows[CHANNELS][TAPS];
    int16_t weights[TAPS]; /* Q15 */
    float rough;           /* times the middle row's steepness, adds to its slope toward the eye */
} ring_mix;

/* In squares of levels. */
typedef struct flood_light {
    float mirrored, added[4];
} flood_light;

enum {
    OFFSET_BITS = 4 /* fraction bits of a lake's offsets, which are long */
};

typedef struct lake_slopes {
    const int16_t *slopes[2]; /* for each pixel, sideways and toward the eye */
    int16_t swing[2];         /* times those, Q15, gives offsets */
    int16_t shade;            /* times the second, Q15, is taken off the gain */
} lake_slopes;

/* A row of the lake's pixels. */
typedef struct lake_span {
    lake_slopes breeze, rings;
    const int16_t *freedom;   /* Q15: how freely each pixel moves */
    const int16_t *asides;    /* Q15: how far right of the middle it lies, in focal lengths */
    int16_t side, up, down;   /* the furthest offsets */
    const texel_pair *bed;    /* as in a pond_span */
    const texel_pair *coming; /* a row of it to fetch into cache */
    int32_t stride, width;
} lake_span;

typedef struct kernel_table {
    /* Overwrites a whole row of `before` with the next heights. */
    void (*step_row)(int16_t *before, const int16_t *now, int32_t columns, int32_t damping);
    /* The same, with each cell's drag. */
    void (*drag_row)(int16_t *before, const int16_t *now, const int16_t *drag, int32_t columns,
                     int32_t damping);
    /* The same, with each cell's lag: the square of its share of full speed, less 1, in Q15.
     * `drag` may be NULL. */
    void (*shallow_row)(int16_t *before, const int16_t *now, const int16_t *lag,
                        const int16_t *drag, int32_t columns, int32_t damping);
    /* Draws a whole row; the caller then redraws its two ends. */
    void (*classic_row)(uint8_t *out, const classic_row *row);
    void (*pond_span)(uint8_t *row, const pond_span *span);
    void (*lake_span)(uint8_t *row, const lake_span *span);
    /* What pond_span gives over still water, at the cost of a copy. */
    void (*calm_span)(uint8_t *out, const uint32_t *picture, int32_t count, const optics *look);
    /* Pairs up the colours of two rows of pixels. */
    void (*pair_row)(texel_pair *out, const uint8_t *top, const uint8_t *bottom, int32_t count);
    /* Interpolates 2 or 3 rows of cells to `count` samples each, a multiple of WIDEST_VECTOR. */
    void (*spread_rows)(int16_t *const *out, const int16_t *const *cells, int32_t rows,
                        const stretch *across, int32_t count);

    /* From cells.h. The heights of `count` cells but the first and last, between two steps. */
    void (*blend_row)(float *out, const int16_t *now, const int16_t *before, int32_t columns,
                      int32_t count, float blend);
    /* The channels of a row's inner cells, from blended rows above, at and below it. */
    void (*slope_row)(int16_t *const out[CHANNELS], const float *const heights[TAPS],
                      int32_t columns);
    /* The heights and normals of a row's inner cells. `run` is the width of two cells. */
    void (*sample_row)(ripple_sample *out, const int16_t *now, int32_t columns, float run);
    /* Multiplies each number by its Q15 share. */
    void (*scale_row)(int16_t *numbers, const int16_t *shares, int32_t count);
    /* Mixes the picture into drawn pixels, by how dry each is. */
    void (*shore_span)(uint8_t *out, const uint32_t *picture, const uint8_t *wetness,
                       int32_t count);
    /* Swaps red and blue. `out` may be `in`. */
    void (*swap_row)(uint32_t *out, const uint8_t *in, int32_t count);
    /* Gives a drawn row the alpha of the picture's, and if asked swaps its red and blue. */
    void (*finish_row)(uint8_t *row, const uint32_t *picture, int32_t count, bool swaps);

    /* From pond.h. Shades the samples from `start` to `end`. */
    void (*shade_span)(shade_rows out, const sample_sources *samples, const optics *look,
                       int32_t start, int32_t end);
    void (*mean_span)(shade_rows out, shade_rows a, shade_rows b, int32_t start, int32_t end);

    /* From breeze.h. Sums the waves' slopes. */
    void (*wave_row)(int16_t *const slopes[2], const running_wave *waves, int32_t wave_count,
                     int32_t count);
    /* Returns the furthest shift. `count` is a multiple of WIDEST_VECTOR. */
    int16_t (*lens_row)(int16_t *lens, const int16_t *swell, const int16_t *rings, lens_gains gains,
                        int32_t count);
    /* Adds the swell to a row of the lattice. */
    void (*sway_row)(int16_t *slopes, const int16_t *swell, int16_t gain, int32_t count);
    void (*scatter_row)(ray_bin *bins, const ray_row *rays);
    /* Counts the rays in each bin of a row. `below` carries those that spill to the next. */
    void (*count_row)(uint16_t *out, uint16_t *below, const ray_bin *bins, int32_t count);
    /* What the bed's levels are multiplied by, less 1, from the counts around a row. */
    void (*light_row)(int16_t *out, const uint16_t *const counts[TAPS], float contrast,
                      int32_t count);
    /* From five such rows, which start two bins earlier. `blurred` is a row to work in. */
    void (*smooth_row)(int16_t *out, int16_t *blurred, const int16_t *const rows[SMOOTHED_ROWS],
                       int16_t grain, int32_t count);

    /* From lake.h. The slopes under a row of pixels, for each cell. */
    void (*mix_row)(int16_t *along_x, int16_t *along_y, const ring_mix *mix, int32_t count);
    void (*flood_row)(uint8_t *out, const uint8_t *in, const flood_light *light, int32_t count);
    /* One step of a blur that runs from row to row. `kept` is Q15. */
    void (*blur_row)(uint8_t *levels, int16_t *carried, int16_t kept, int32_t count);
} kernel_table;

/* The table, for a file that has defined them all. */
#define EVERY_KERNEL                                                                               \
    {                                                                                              \
        step_row, drag_row, shallow_row, draw_classic_row, draw_pond_span, draw_lake_span,         \
            draw_calm_span, pair_row, spread_rows, blend_row, slope_row, sample_row, scale_row,    \
            shore_span, swap_row, finish_row, shade_span, mean_span, wave_row, lens_row, sway_row, \
            scatter_row, count_row, light_row, smooth_row, mix_row, flood_row, blur_row            \
    }

extern const kernel_table ripple_kernels_scalar, ripple_kernels_sse2, ripple_kernels_ssse3,
    ripple_kernels_avx2, ripple_kernels_avx512, ripple_kernels_neon;

/* NULL if this processor lacks the set. */
const kernel_table *ripple_choose_kernels(ripple_simd simd);

/* Widens by repeating the top bits, so that white stays white. */
static inline void store_rgb565(uint8_t *out, uint32_t pixel) {
    const uint32_t blue = pixel & 31;
    const uint32_t green = pixel >> 5 & 63;
    const uint32_t red = pixel >> 11;
    out[0] = (uint8_t)(blue << 3 | blue >> 2);
    out[1] = (uint8_t)(green << 2 | green >> 4);
    out[2] = (uint8_t)(red << 3 | red >> 2);
    out[3] = UINT8_MAX;
}

#endif
