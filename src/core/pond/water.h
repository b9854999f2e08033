/* The inside of the water look. A frame takes three stages:
 *   1. slope and focus for each cell, stored on the lattice        (water_lattice.c)
 *   2. each lattice row spread to the picture's width              (water_draw.c)
 *   3. each pixel: blend three spread rows, look up, add light     (water_draw.c)
 * A breeze adds two before the second:
 *   a. the swell for each cell, added to the lattice and the lens  (water_swell.c)
 *   b. rays through the lens, counted in bins as light             (water_light.c) */
#ifndef CORE_WATER_H
#define CORE_WATER_H

#include "core/field/field.h"
#include "core/pixels.h"
#include "ripple/water.h"

#define MOST_LEVEL 1.5       /* times a breeze's first strength; more would not fit 16 bits */
#define REFRACTION_CELLS 2.8 /* at a strength of 1 and the steepest slope */

enum {
    MARGIN_SPARE = 4,       /* texels, for the widest load at the furthest offset */
    LATTICE_MARGIN = 1,     /* the spline reaches this many cells past the grid */
    TILE_PIXELS = 64,       /* calm water is recognised in tiles this wide */
    LIGHT_SLOTS = TAPS + 1, /* rows of light are spread two at a time */
    ROWS_PER_WORKER = TAPS * CHANNELS + LIGHT_SLOTS,
    MAX_TILES = RIPPLE_MAX_SIDE / TILE_PIXELS
};

/* One plane for each channel, with a margin that mirrors the edge. */
typedef struct lattice {
    int32_t columns, rows, stride;
    int16_t *planes[CHANNELS];
} lattice;

typedef struct field_moment {
    const ripple_field *field;
    float blend;
} field_moment;

/* One worker's rows of cells, which may reach beyond the field. The two rows at either end of the
 * field, and what lies beyond them, are in one band. */
typedef struct cell_band {
    int32_t number, top, bottom;
} cell_band;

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

enum {
    MOST_REACH = 120, /* bins that a ray may shift */
    MOST_BANDS = 8,   /* each worker takes one band of the cells, and then of the picture */
    MOST_BIN_PIXELS = 4,
    MOST_BIN_CELLS = 64, /* from ray to ray, so that a place in a row of the lens fits 32 bits */
    LIGHT_MARGIN = 3,    /* bins of light to either side of the picture */
    SHARED_ROWS = 6,     /* of light, at most, that a band has and the one before it has too */
    LENS_MARGIN = 64     /* the most cells of swell beyond the field */
};

/* A wave of the swell, over the field's cells and from its centre. */
typedef struct cell_wave {
    double rate[2];               /* turns a cell, along x and y */
    double turns, scrolled_turns; /* at the centre, and what this frame's field adds to that */
    int16_t gain[2];
} cell_wave;

/* What makes the light redder, in red's favour and against blue. */
typedef struct sunlight {
    double fringe[2]; /* times its change over a bin, along x and y */
    double warmth;    /* times the light above 1 */
} sunlight;

typedef struct breeze {
    cell_wave waves[RIPPLE_SWELL_WAVES];
    double level, longest; /* the swell's steepness, and its longest wave in cells */

    /* Planned for each frame. */
    int32_t margin, reach; /* cells of swell beyond the field, and bins that a ray may shift */
    double bins_per_cell;  /* where cells are largest */
    double to_sun[2];      /* cells */
    lens_gains gains;
    sunlight sun;

    int16_t *phases; /* a row for each wave */
    int32_t wave_stride;
    int16_t *lens[2]; /* along x and y, for each cell and `pad` more to either side */
    int32_t pad, lens_stride;

    double bin_pixels;
    int32_t bin_columns, bin_rows, light_stride;
    int16_t *light;             /* each band's rows, with their own margins */
    light_weights *row_weights; /* for each row of pixels */
    sunlight weighed_for;
    uint8_t *scratch; /* for MOST_BANDS */
    size_t band_bytes;
} breeze;

typedef struct lake lake;

struct ripple_water {
    const kernel_table *kernels;
    int32_t width, height;
    int32_t padded_width; /* a multiple of TILE_PIXELS */

    ripple_pixels pixels;
    uint32_t *picture; /* as B, G, R, A, with no gap between rows */
    /* The picture tinted, and mirrored outward as far as refraction reaches, so that no look-up
     * clamps. It is laid again at the next frame after the picture or the tint changes. */
    texel_pair *bed;
    int32_t margin, stride; /* in texels */
    bool bed_is_laid;
    uint32_t *tinted_rows; /* two, for laying the bed */

    float refraction, tint, highlights, perspective;
    optics look, untinted;
    shoreline shore;
    float soft_edge;
    lake *view;   /* NULL for water seen from above. A lake's lattice has only its size */
    breeze *wind; /* NULL until there has been one */
    bool has_breeze;
    double sun_around, sun_up;

    lattice cells;
    float *blended; /* TAPS rows of heights for each band */
    pixel_row *rows;
    bool rows_are_planned; /* and the shore's slopes, which depend on them */

    int32_t workers;
    ripple_run_tasks *run;
    void *host;
    int16_t *spread_rows; /* ROWS_PER_WORKER for each */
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

/* x and y are cells, and may lie beyond the field. */
static inline int16_t *lens_at(const breeze *wind, channel axis, int32_t x, int32_t y) {
    return wind->lens[axis] + (ptrdiff_t)(y + LENS_MARGIN) * wind->lens_stride + x + wind->pad;
}

/* The first of the TAPS rows of bins that a row of pixels blends. */
static inline int32_t first_light_row(const breeze *wind, int32_t y) {
    return (int32_t)((y + 0.5) / wind->bin_pixels) - 1;
}

/* y is a row of bins, from -2. The row starts in its margin. */
static inline int16_t *light_of(const breeze *wind, int32_t band, int32_t y) {
    return wind->light + (ptrdiff_t)(y + 2 + band * SHARED_ROWS) * wind->light_stride;
}

/* In a worker's rows. Rows of light start a little outside the picture. */
static inline int32_t spread_stride(const ripple_water *water) {
    return water->padded_width + 2 * WIDEST_VECTOR;
}

static inline uint8_t *band_scratch(const breeze *wind, int32_t band) {
    return wind->scratch + (size_t)band * wind->band_bytes;
}

static inline int32_t mirrored(int32_t position, int32_t length) {
    const int32_t folded = (position < 0 ? -1 - position : position) % (2 * length);
    return folded < length ? folded : 2 * length - 1 - folded;
}

/* In 16 bits of a turn. */
static inline uint16_t phase_of(double turns) {
    return (uint16_t)(int64_t)(turns * 65536);
}

static inline void share_out(const ripple_water *water, ripple_task *task, void *frame) {
    if (water->workers > 1) {
        water->run(water->host, water->workers, task, frame);
    } else {
        task(frame, 0);
    }
}

/* Copies a row of the caller's pixels, as wide as the picture. */
static inline void take_row(const ripple_water *water, uint32_t *out, const uint8_t *in) {
    if (is_red_first(water->pixels)) {
        water->kernels->swap_row(out, in, water->width);
    } else {
        memcpy(out, in, (size_t)water->width * sizeof *out);
    }
}

/* Turns a row that has been drawn into the caller's kind of pixels. */
static inline void hand_over_row(const ripple_water *water, uint8_t *row, int32_t y) {
    if (water->pixels != RIPPLE_PIXELS_BGRX) {
        water->kernels->finish_row(row, picture_at(water, 0, y), water->width,
                                   is_red_first(water->pixels));
    }
}

/* From rows `top` and on of a picture of the water's size. Only a top of 0 has a margin above. */
void ripple_lay_bed(ripple_water *water, const uint32_t *picture, int32_t top);

bool ripple_lattice_create(lattice *cells, int32_t columns, int32_t rows);
void ripple_lattice_destroy(lattice *cells);
void ripple_lattice_fill(const ripple_water *water, const field_moment *moment, cell_band band);

/* The cells that show at one height of the picture. */
typedef struct cell_pixels {
    double row; /* with its fraction */
    double width, height;
} cell_pixels;

/* `down` is a fraction of the picture's height. */
cell_pixels ripple_cell_pixels(const ripple_water *water, double down);
double ripple_cells_per_pixel(const ripple_water *water, double row);
/* How much of the waves shows where a cell is this many samples tall. */
double ripple_shown_share(const ripple_water *water, double samples);
/* Fills Q15 weights that sum to `share`, and returns the first of their rows. */
int32_t ripple_spline_weights(double position, double share, int16_t weights[TAPS]);
void ripple_plan_rows(ripple_water *water);
stretch ripple_stretch_of(const ripple_water *water, int32_t row);

void ripple_shoreline_destroy(shoreline *shore);
void ripple_plan_shore(const ripple_water *water);
void ripple_level_near_shore(const ripple_water *water, int16_t *slopes, int32_t row);
/* Over a row of pixels that has been drawn as water. */
void ripple_draw_land(const ripple_water *water, uint8_t *out, int32_t y);

ripple_status ripple_take_swell(ripple_water *water, const ripple_swell *swell,
                                double cells_per_unit, double seconds);
void ripple_breeze_destroy(breeze *wind);
void ripple_plan_bins(const ripple_water *water, breeze *wind);
void ripple_plan_breeze(const ripple_water *water, const ripple_field *field);
/* Returns the reach that its rays need. */
int32_t ripple_fill_lens(const ripple_water *water, cell_band band);
void ripple_weigh_light(const ripple_water *water);
/* Whole pairs of rows of bins, from an even one, for a band's rows of pixels. */
void ripple_gather_light(const ripple_water *water, int32_t number, int32_t first, int32_t last);

void ripple_water_draw(const ripple_water *water, field_moment moment, const ripple_image *target);

#endif
