/* What each row of the lake's pixels sees. The field lies on the plane from the eye's feet to its
 * far edge, which spans the picture's width. */
#ifndef CORE_LAKE_ROWS_H
#define CORE_LAKE_ROWS_H

#include "core/look/look.h"

enum {
    BREEZE_UNITS = 1 << 17 /* of its slopes, for a slope of 1 */
};

typedef struct lake_row {
    double below;           /* pixels under the waterline */
    double distance;        /* cells from the eye's feet */
    double cells_per_pixel; /* along the row */
    double swing;           /* pixels that a slope of 1 toward the eye moves the mirror image */
    double joined;          /* the share of the waves' effect that shows: 0 at the waterline */
} lake_row;

/* One worker's memory. */
typedef struct lake_worker {
    float *heights; /* its latest TAPS rows of cells, each in the slot that its number picks */
    row_set rows;
    int32_t held_heights[TAPS], held_slopes[TAPS]; /* those rows' numbers, or -1 */
    double span; /* widths of the picture that its rows of slopes cover, about the middle */
} lake_worker;

/* The memory is the look's. Use a fresh copy of the result for each frame. */
lake_worker ripple_lake_worker(water_look *look);
lake_row ripple_lake_row(const water_look *look, int32_t y);
/* Each gives the slopes of a row's pixels, sideways and toward the eye, in the worker's memory.
 * The breeze's are only those from `left`, where a tile starts, up to `right`. Where there are no
 * rings, there are no rows. */
row_set ripple_lake_breeze(const water_look *look, const lake_worker *own, const lake_row *row,
                           int32_t left, int32_t right);
row_set ripple_lake_rings(const water_look *look, lake_worker *own, int32_t y);
/* How far the waves that a row is too coarse for scatter its look-ups, as a slope. */
double ripple_lake_roughness(const water_look *look, const lake_row *row);

/* The first row of water, which may lie outside the picture. */
static inline int32_t waterline(const water_look *look) {
    return round_int(look->options[RIPPLE_WATER_HORIZON] * look->height);
}

static inline bool floods(const water_look *look) {
    return look->options[RIPPLE_WATER_FLOOD] == 1;
}

static inline int16_t in_subpixels(int32_t pixels) {
    return (int16_t)clamp_int(pixels * (1 << LAKE_SUBPIXEL_BITS), -INT16_MAX, INT16_MAX);
}

/* In pixels. */
static inline double focal_length(const water_look *look) {
    return (double)look->width * look->rows / look->columns;
}

#endif
