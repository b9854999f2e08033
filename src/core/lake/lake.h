/* The inside of the lake: water seen from the bank, which is a mirror and not a lens. Along a row
 * of pixels the distance is constant, so each row is drawn by itself:
 *   1. the swell's slopes, from a running phase for each wave       (lake_waves.c)
 *   2. the ripples' slopes, from the row of cells under it          (lake_rings.c)
 *   3. each pixel: look up the mirror image where the slopes point  (lake_draw.c)
 * The mirror image is laid only when something that it depends on changes (lake_mirror.c). */
#ifndef CORE_LAKE_H
#define CORE_LAKE_H

#include "core/pond/water.h"

enum {
    LAKE_OCTAVES = 3, /* the swell is repeated at this many sizes */
    LAKE_WAVES = LAKE_OCTAVES * RIPPLE_SWELL_WAVES,
    SWELL_UNITS = 1 << 17 /* of the summed slopes, for a slope of 1 */
};

typedef struct lake_wave {
    double rate[2];  /* turns a cell, to the right and toward the eye */
    double slope[2]; /* at its steepest, without gusts */
} lake_wave;

/* A worker's last TAPS rows of cells at each stage, each in the slot that its number picks. */
typedef struct ring_rows {
    float *heights[TAPS];
    int16_t *slopes[TAPS][CHANNELS];
    int32_t held_heights[TAPS], held_slopes[TAPS];
    int16_t *mixed[2];
} ring_rows;

typedef struct lake_worker {
    ring_rows rings;
    int16_t *samples[2];                 /* of the swell */
    int16_t *swell_row[2], *ring_row[2]; /* spread to the pixels */
} lake_worker;

struct lake {
    double horizon; /* a fraction of the height */
    bool floods;
    int32_t top; /* the first row of water, which may lie outside the picture */

    int32_t wave_count; /* 0 without wind */
    lake_wave waves[LAKE_WAVES];
    double turns[LAKE_WAVES], gust;

    uint32_t *above; /* rows beyond the picture's top, for a flood */
    int32_t rows_above;

    uint32_t *mirror;
    int16_t *blur;   /* a row of levels on their way through it */
    int32_t *runs;   /* for each column: where its run of land began */
    int16_t *shares; /* Q15: how freely each pixel moves */
    int16_t *asides; /* for each column; see lake_span */
    int32_t side;    /* pixels: the furthest that a look-up goes sideways */

    uint8_t *scratch; /* for MOST_BANDS workers */
    size_t worker_bytes;
};

/* What a row of pixels sees. */
typedef struct lake_row {
    double below;           /* pixels under the waterline */
    double distance;        /* cells from the eye's feet */
    double cells_per_pixel; /* along the row */
    double swing;           /* pixels that a slope of 1 toward the eye moves the mirror image */
    double joined;          /* the share of the waves' effect that shows: 0 at the waterline */
} lake_row;

static inline int32_t first_water_row(const ripple_water *water) {
    return clamp_int(water->view->top, 0, water->height);
}

/* In pixels. */
static inline double focal_length(const ripple_water *water) {
    return (double)water->width * water->cells.rows / water->cells.columns;
}

bool ripple_lake_allocate(ripple_water *water);
void ripple_lake_destroy(lake *view);
ripple_status ripple_lake_set(ripple_water *water, ripple_water_option option, float value);
lake_row ripple_lake_row(const ripple_water *water, int32_t y);

void ripple_lake_take_swell(ripple_water *water, const ripple_swell *swell, double cells_per_unit,
                            double seconds);
/* Fills the worker's swell_row. */
void ripple_lake_swell_row(const ripple_water *water, const ripple_field *field,
                           const lake_worker *own, const lake_row *row);
/* How far the waves that a row is too coarse for scatter its look-ups, as a slope. */
double ripple_lake_roughness(const ripple_water *water, const lake_row *row);

/* Fills the worker's ring_row. */
void ripple_lake_ring_row(const ripple_water *water, lake_worker *own, const field_moment *moment,
                          int32_t y);

void ripple_lake_plan_shore(const ripple_water *water);
void ripple_lake_lay_mirror(const ripple_water *water);

size_t ripple_lake_worker_bytes(const ripple_water *water);
void ripple_lake_draw(const ripple_water *water, field_moment moment, const ripple_image *target);

#endif
