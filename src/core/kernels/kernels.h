/* The inner loops, in one table for each instruction set. A kernel sees one row, or a few.
 * scalar.c is the specification; every other table gives the same bits. */
#ifndef CORE_KERNELS_H
#define CORE_KERNELS_H

#include "ripple/field.h"

#include <stdalign.h>

enum {
    WIDEST_VECTOR = 32, /* 16-bit lanes; the water look pads its own rows to a multiple of this */
    TAPS = 3,           /* cells that a quadratic B-spline blends */
    STRETCH_BITS = 13,  /* fraction bits of a position along a row of cells */

    SHORE_DRAG = -1, /* any other drag is the Q15 share of a cell's motion that a step takes */
    FRICTION_LAG = 32768 / 16 - 32768, /* a quarter of full speed; see shallow_height */

    /* Of a block that drifts. It reads no further than the next. */
    DRIFT_COLUMNS = 32,
    DRIFT_MARGIN = 2, /* cells that it reads on each side */
    DRIFT_ROWS = RIPPLE_FURTHEST_DRIFT + DRIFT_MARGIN,

    SPAN_PIXELS = 2048, /* the pond is drawn in columns this wide */
    TILE_PIXELS = 64,   /* calm water, land and shadows are recognised in runs of a row this long */
    SPREAD_GAP = SPAN_PIXELS + WIDEST_VECTOR, /* from one of its spread rows to the next */
    SLOPE_ONE = 1 << 14,                      /* the steepest slope */
    SUBPIXEL_BITS = 6,
    SUBPIXELS = 1 << SUBPIXEL_BITS,
    LAKE_SUBPIXEL_BITS = 4, /* fewer, since a lake's look-ups go far */
    PAIRS_PER_TEXEL = 3,
    GAIN_ONE = 1 << (15 - SUBPIXEL_BITS), /* so that gain also undoes the look-up's weights */
    LEVEL_BITS = 4,                       /* fraction bits of a level while it is being tinted */

    MOST_WAVES = 60,                      /* that wave_row sums */
    RAY_BITS = 8,                         /* fraction bits of where a ray lands */
    RAY_COUNT = 1 << RAY_BITS,            /* what one ray adds to the bins */
    BRIGHTEST_COUNT = 16 * RAY_COUNT - 1, /* so that a blur of sixteen fits 16 bits */
    SMOOTHED_ROWS = 5,
    HALF_SHARE = 1 << 14, /* in Q15 */
    LIGHT_BITS = 12,
    LIGHT_ONE = 1 << LIGHT_BITS
};

/* The sky and the sun lie beyond the top of the picture, a little to the left. A slope's lean is
 * how far it tips toward them: its y, and half its x. */
enum {
    SKY_LEAN = SLOPE_ONE * 6 / 10,   /* at which the sky is at its brightest */
    SUN_SLOPE_Y = SLOPE_ONE / 5 * 2, /* of the slope that mirrors the sun, whose x is half that */
    SUN_SQUARE = SUN_SLOPE_Y * SUN_SLOPE_Y / 32768 * 5 / 4, /* that slope's Q15 square */
    SUN_SIZE = 90,                        /* the Q15 square of a glint's radius, in slopes */
    LEAST_GLINTING_Y = SUN_SLOPE_Y - 1800 /* that radius is 1717, and the rest is for rounding */
};

/* What the water look finds for each cell and then interpolates, each within +-SLOPE_ONE. */
typedef enum channel {
    CHANNEL_SLOPE_X,
    CHANNEL_SLOPE_Y,
    CHANNEL_FOCUS,
    CHANNELS
} channel;

/* Rows of numbers that lie evenly apart, such as one for each axis or channel. */
typedef struct row_set {
    int16_t *first;
    ptrdiff_t gap;
} row_set;

static inline int16_t *row_in(row_set rows, int64_t which) {
    return rows.first + (ptrdiff_t)which * rows.gap;
}

/* Cells in a run, which may span many rows. The cells around them exist. */
typedef struct step_cells {
    int16_t *before; /* overwritten with the next heights */
    const int16_t *now;
    const int16_t *drag; /* may be NULL */
    const int16_t *lag;  /* the square of the share of full speed, less 1, in Q15; may be NULL */
    int32_t count, columns, damping;
} step_cells;

/* How far the cells of a block move right and down, in cells. */
typedef struct drift_shifts {
    float first[2];           /* at its top left */
    float across[2], down[2]; /* what that gains from each cell to the next */
    float kept;               /* the share of each height */
} drift_shifts;

typedef struct classic_row {
    const int16_t *heights;  /* this row of the field; the rows above and below exist */
    const uint16_t *picture; /* all of it, RGB565 */
    int32_t columns, rows, y;
} classic_row;

/* Where a row of samples lies along a row of cells, with 32 fraction bits. */
typedef struct stretch {
    int64_t start, rate; /* of the first sample, and from each to the next */
    int32_t columns;     /* no sample lies beyond these */
} stretch;

/* With STRETCH_BITS. Within each WIDEST_VECTOR samples it counts on as 16-bit lanes would. */
static inline int32_t stretch_position(const stretch *across, int32_t x) {
    const int32_t into_run = x % WIDEST_VECTOR;
    const int64_t position =
        ((across->start + (x - into_run) * across->rate) >> (32 - STRETCH_BITS)) +
        into_run * (across->rate >> (32 - STRETCH_BITS));
    const int32_t last = (across->columns << STRETCH_BITS) - 1;
    return position < last ? (int32_t)position : last;
}

/* How water colours what lies under it. Colours are in the order B, G, R. */
typedef struct water_tint {
    int16_t filter[3]; /* the Q15 share of each colour that comes through */
    int16_t haze[3];   /* levels that the water adds, and half a level for rounding */
} water_tint;

/* The strengths of the pond's highlights, each in Q15. */
typedef struct pond_optics {
    int16_t shade;   /* times the focus gives gain */
    int16_t caustic; /* times a crest's thin band gives gain */
    int16_t relief;  /* times the lean gives gain */
    int16_t sky;     /* times the square of the lean gives levels */
    int16_t glint;   /* times the share of sun gives levels */
} pond_optics;

/* How a row of pixels blends three rows of light, in Q15. Water bends blue more than red, so the
 * light a little to one side, less the light here, says how much redder a pixel is. */
typedef struct light_weights {
    int16_t here[TAPS], aside[TAPS];
    int16_t less;
    int16_t side; /* samples, -1 or 1 */
} light_weights;

/* What shades a cell, as the share of the sun that it hides, with FULL_SHADOW for all. */
typedef enum shadow_kind {
    SHADOW_OF_SUNKEN,
    SHADOW_OF_AFLOAT,
    SHADOWS
} shadow_kind;

/* One bit for each tile in a row of a column. */
typedef uint32_t tile_bits;

/* Tiles that are a column apart share theirs. */
static inline tile_bits bit_of_tile(int32_t tile) {
    return (tile_bits)1 << (tile & (SPAN_PIXELS / TILE_PIXELS - 1));
}

/* What a row of the pond's samples is blended from. Each is spread to the samples already. */
typedef struct sample_sources {
    const int16_t *cells[TAPS];   /* the lattice around it, with channels SPREAD_GAP apart */
    const int16_t *light[TAPS];   /* the light around it, less 1 */
    int16_t weights[TAPS];        /* of the lattice's rows, in Q15 */
    const int16_t *shadows[TAPS]; /* the sprites' around it, with kinds SPREAD_GAP apart */
    int16_t shadow_weights[TAPS];
    light_weights sun;
    pond_optics optics;
    bool has_light;   /* without a breeze there is none */
    bool has_rings;   /* without them the focus is zero, and is not read */
    bool has_sprites; /* anywhere in the frame */
    bool is_gentle;   /* only in draw_span's own copy, where its rows of shades are so */
    tile_bits shaded; /* where the shadows may be other than zero */
} sample_sources;

/* How the water over a sample bends and lights the bed. */
typedef enum shade_kind {
    SHADE_SLOPE_X,
    SHADE_SLOPE_Y,
    /* The rest are never negative. Gains multiply the bed's levels, with GAIN_ONE for 1. */
    SHADE_CREST, /* a quarter of the square of the focus, on a crest */
    SHADE_GREEN_GAIN,
    SHADE_RED_GAIN,   /* blue's lies as far to the other side of green's */
    SHADE_SHINE,      /* levels that are added to green and red */
    SHADE_BLUE_SHINE, /* and to blue */
    SHADES
} shade_kind;

/* For samples that are 2 pixels apart. */
typedef struct shade_rows {
    alignas(64) int16_t of[SHADES][SPAN_PIXELS / 2 + WIDEST_VECTOR];
    /* Only in a frame with sprites: the green gain without the shadows of sunken ones, which is the
     * light on those, and the shine of red, which deep ones make differ from green's. */
    int16_t above_bed[SPAN_PIXELS / 2 + WIDEST_VECTOR], red_shine[SPAN_PIXELS / 2 + WIDEST_VECTOR];
    bool is_gentle; /* known to have no crest, glint or sprite, as is usual in a breeze alone */
} shade_rows;

typedef struct pond_pixels {
    const sample_sources *sources;
    const shade_rows *shades[2]; /* of this row, or of those above and below it */
    int16_t refraction[2];       /* Q15: times the x and y slopes, gives subpixels */
} pond_pixels;

/* A row that lies between two others. */
typedef struct blended_rows {
    const int16_t *above, *below;
    int16_t down; /* Q15 */
} blended_rows;

/* The breeze or the rings, along a row of the lake. */
typedef struct lake_waves {
    row_set slopes;   /* for each pixel, sideways and toward the eye; calm rings have none */
    int16_t swing[2]; /* Q15: times those, gives subpixels */
    int16_t shade;    /* Q15: times the second, is taken off the gain */
} lake_waves;

enum {
    /* Q15 beats. A hand-over lasts half a beat, and the quickest fade within it an eighth. */
    HAND_OVER = 1 << 14,
    QUICKEST_FADE = 1 << 12,
    MOST_HASTE = (HAND_OVER - QUICKEST_FADE) / 2 - 64, /* with room for rounding */
    MOST_COURSE = 16383
};

/* Where a pixel of flowing water looks, in subpixels, and what it adds to its gain. Each is
 * age * (rate + age * bend), with its copy's age in Q15 beats. */
typedef enum course_kind {
    COURSE_RATE_X,
    COURSE_BEND_X,
    COURSE_RATE_Y,
    COURSE_BEND_Y,
    COURSE_RATE_GAIN,
    COURSE_BEND_GAIN,
    COURSE_LEAD,  /* Q15 beats by which it hands over early, within a half */
    COURSE_HASTE, /* and by which foam leaves it sooner and comes later; see hand_over */
    COURSES
} course_kind;

typedef struct flow_pixels {
    row_set courses;  /* those of a row above this one, and then of one below */
    int16_t down;     /* Q15: how far this row lies from the first to the second */
    int16_t time;     /* 65536 to a beat */
    int16_t side, up; /* the furthest look-ups, in subpixels */
} flow_pixels;

typedef struct lake_pixels {
    lake_waves breeze, rings;
    /* Q15: the share of the breeze's shading that shows. Its sway falls twice as fast, down to
     * `least_sway`. With no rows, all of both shows. */
    blended_rows calm;
    int16_t least_sway;
    const int16_t *freedom; /* Q15: how freely each pixel moves */
    const int16_t *asides;  /* Q15: how far right of the middle it lies, in focal lengths */
    int16_t side, up, down; /* the furthest look-ups, in subpixels */
    flow_pixels flow;       /* only for SPAN_FLOW */
} lake_pixels;

typedef enum span_kind {
    SPAN_POND,        /* each pixel is a sample, and is shaded from the sources */
    SPAN_ON_SHADES,   /* even pixels have shades, and odd ones take the mean of their neighbours' */
    SPAN_AMID_SHADES, /* the same, halfway between two rows of shades */
    SPAN_LAKE,
    SPAN_FLOW /* a lake that flows */
} span_kind;

/* One colour of a texel, and of the texel below it: one load then fetches a whole look-up. */
typedef struct texel_pair {
    uint8_t top, bottom;
} texel_pair;

/* Pixels of a row that look up the bed. */
typedef struct pixel_span {
    span_kind kind;
    int32_t start, end;       /* the first is a multiple of 2 * WIDEST_VECTOR */
    int32_t stride;           /* pairs from one row of the bed to the next */
    const texel_pair *bed;    /* under pixel 0, with a margin on every side */
    const texel_pair *coming; /* the same in a row that is worth fetching into cache */
    union {
        pond_pixels pond;
        lake_pixels lake;
    };
} pixel_span;

enum {
    STRIP_BITS = 3,
    MAP_BLOCK = 8, /* pixels: a sprite's strips, and the squares of its map, start at multiples */
    STRIP_ROWS = 1 << STRIP_BITS,
    MOST_NODE = 16383,
    FULL_SHADOW = SLOPE_ONE - 64 /* with room for rounding */
};

typedef enum sprite_kind {
    SPRITE_SHADOW, /* on the lattice's cells */
    SPRITE_DEEP,   /* so blurred by the water that it is laid on the shades, at their samples */
    SPRITE_SUNKEN,
    SPRITE_AFLOAT
} sprite_kind;

/* How a sheet of sprites/cutout.h is looked up. Pairs are along its picture and across. */
typedef struct sheet_view {
    const uint32_t *texels;
    int32_t stride;
    int32_t coming; /* texels from a look-up to that of a strip later, which is worth fetching */
    /* Q15: times the map's units, plus the middle, gives texels with LAKE_SUBPIXEL_BITS, from 0 to
     * the last. */
    int16_t scale[2], middle[2], last[2];
} sheet_view;

/* What is the same for each strip of a sprite or its shadow. */
typedef struct sprite_paint {
    sprite_kind kind;
    sheet_view sharp, soft; /* only one under water may have the second */
    int16_t softness;       /* Q15: the share of that, or of a shadow's soft cover */
    int32_t square_bits;    /* the map's nodes are 1 << this many pixels apart */
    int16_t sway[2][2];     /* Q15: times the x and y slopes, gives the map's units */
    int16_t opacity;        /* Q15 */
    int16_t net;            /* the Q15 share of the water's shading that a sunken one gets */
    int16_t half_light[3];  /* Q15: half of what multiplies B, G and R */
    int16_t haze[3];        /* what the water adds to a sunken one, with SUBPIXELS / 2 to a level */
} sprite_paint;

/* The pixels that a sprite may cover, in up to STRIP_ROWS rows that lie in one row of its map's
 * squares. For some kinds, those are cells or samples. */
typedef struct sprite_strip {
    int32_t start, end, rows;
    blended_rows map; /* at the first row: two numbers for each node, within +-MOST_NODE */
    int32_t map_left; /* the pixel of the first node */
} sprite_strip;

/* The rows of a frame that sprites are drawn on, and the water over them. */
typedef struct strip_pixels {
    uint8_t *first;
    ptrdiff_t pitch;
    int32_t room; /* the pixels in a row */
    const sample_sources *sources;
    /* Of the first row and of every other one. With none there is one row, of samples. */
    const shade_rows *shades[STRIP_ROWS / 2 + 1];
} strip_pixels;

/* The rows of shades that deep sprites are laid on. */
typedef struct strip_shades {
    shade_rows *rows[STRIP_ROWS / 2];
    pond_optics optics;
} strip_shades;

/* The rows of cells that a shadow is cast on. */
typedef struct strip_cells {
    row_set covers, slopes[2];
} strip_cells;

/* A wave along a row of samples. Phases have 65536 to a turn, from a crest. */
typedef struct running_wave {
    int16_t phase, rate; /* at the first sample, and from one to the next */
    int16_t gain[2];     /* along x and y */
} running_wave;

/* From slopes to how far they shift a ray, with RAY_BITS. */
typedef struct lens_gains {
    int16_t swell, rings; /* Q15, and no more than a half */
    int16_t most;         /* of their sum */
    int32_t doublings;    /* of the result */
} lens_gains;

/* Four 16-bit counts of rays; see scatter_row. */
typedef uint64_t ray_bin;

/* A row of rays, one a bin, over a ring of rows of bins. */
typedef struct ray_row {
    const int16_t *shifts[2][TAPS]; /* the rows of the lens around it, along x and y */
    int16_t weights[2][TAPS];       /* Q15 */
    int16_t row, rows, stride;      /* its own row may lie past the ring's end, by the reach */
    int32_t count;
} ray_row;

/* The rows of cells around a row of the lake. */
typedef struct ring_mix {
    const int16_t *rows[TAPS]; /* their channels lie as far apart as the mixed rows do */
    int16_t weights[TAPS];     /* Q15 */
    float rough; /* times the middle row's steepness, adds to its slope toward the eye */
} ring_mix;

/* In squares of levels. */
typedef struct flood_light {
    float mirrored, added[4];
} flood_light;

/* Each kernel is described where it is written. */
typedef struct kernel_table {
    /* In scalar.c, and again in vector.h and vector_pixels.h. */
    void (*step)(const step_cells *cells);
    void (*draw_classic_row)(uint8_t *out, const classic_row *row);
    void (*draw_span)(uint8_t *row, const pixel_span *span);
    void (*tint_row)(uint8_t *out, const uint32_t *in, int32_t count, const water_tint *tint);
    void (*pair_row)(texel_pair *out, const uint8_t *top, const uint8_t *bottom, int32_t count);
    void (*spread_rows)(row_set out, row_set cells, int32_t rows, const stretch *across,
                        int32_t count);

    /* In loops.h. */
    void (*blend_row)(float *out, const int16_t *now, const int16_t *before, int32_t columns,
                      int32_t count, float blend);
    void (*slope_row)(row_set out, const float *const heights[TAPS], int32_t columns);
    void (*sample_row)(ripple_sample *out, const int16_t *now, int32_t columns, float run);
    void (*drift_block)(int16_t *out, const int16_t *heights, ptrdiff_t gap,
                        const drift_shifts *shifts);
    void (*scale_row)(int16_t *numbers, const int16_t *shares, int32_t count);
    void (*shore_row)(uint8_t *out, const uint32_t *picture, const uint8_t *wetness, int32_t count);
    void (*swap_row)(uint32_t *out, const uint8_t *in, int32_t count);
    void (*finish_row)(uint8_t *row, const uint32_t *picture, int32_t count, bool swaps);
    void (*flood_row)(uint8_t *out, const uint8_t *in, const flood_light *light, int32_t count);
    void (*blur_row)(uint8_t *levels, int16_t *carried, int16_t kept, int32_t count);

    /* In optics.h. */
    void (*shade_row)(shade_rows *out, const sample_sources *from, int32_t start, int32_t end);
    void (*mix_row)(row_set out, const ring_mix *mix, int32_t count);

    /* In sprites.h. */
    void (*cast_shadow)(const strip_cells *on, const sprite_strip *strip,
                        const sprite_paint *paint);
    void (*sink_sprite)(const strip_shades *on, const sprite_strip *strip,
                        const sprite_paint *paint);
    void (*draw_sprite)(const strip_pixels *on, const sprite_strip *strip,
                        const sprite_paint *paint);

    /* In breeze.h. */
    void (*wave_row)(row_set slopes, const running_wave *waves, int32_t wave_count, int32_t count);
    int16_t (*lens_row)(int16_t *lens, const int16_t *swell, const int16_t *rings, lens_gains gains,
                        int32_t count);
    void (*sway_row)(int16_t *slopes, const int16_t *swell, int16_t gain, int32_t count);
    void (*scatter_row)(ray_bin *bins, const ray_row *rays);
    void (*count_row)(int16_t *out, int16_t *below, const ray_bin *bins, int32_t count);
    void (*light_row)(int16_t *out, const int16_t *const counts[TAPS], float contrast,
                      int32_t count);
    void (*smooth_row)(int16_t *out, int16_t *blurred, const int16_t *const rows[SMOOTHED_ROWS],
                       int16_t grain, int16_t sharpening, int32_t count);
} kernel_table;

/* The table, for a file that has defined them all. */
#define EVERY_KERNEL                                                                               \
    {                                                                                              \
        step, draw_classic_row, draw_span, tint_row, pair_row, spread_rows, blend_row, slope_row,  \
            sample_row, drift_block, scale_row, shore_row, swap_row, finish_row, flood_row,        \
            blur_row, shade_row, mix_row, cast_shadow, sink_sprite, draw_sprite, wave_row,         \
            lens_row, sway_row, scatter_row, count_row, light_row, smooth_row                      \
    }

extern const kernel_table ripple_kernels_scalar, ripple_kernels_sse2, ripple_kernels_ssse3,
    ripple_kernels_avx2, ripple_kernels_avx512, ripple_kernels_neon, ripple_kernels_wasm;

/* Only the scalar kernels to which vector ones hand the rows that do not suit them. A build without
 * RIPPLE_SIMD_SCALAR links none of the others. */
extern const kernel_table ripple_kernels_fallback;

/* NULL if this processor lacks the set. */
const kernel_table *ripple_choose_kernels(ripple_simd simd);

#endif
