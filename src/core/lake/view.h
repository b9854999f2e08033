/* The view from the bank: where the waterline is, and what each row of pixels sees. The field lies
 * on the plane from the eye's feet to its far edge, which spans the picture's width. */
#ifndef CORE_LAKE_VIEW_H
#define CORE_LAKE_VIEW_H

#include "core/look/look.h"

typedef struct lake_view {
    const look *shared;
    double horizon; /* a fraction of the height */
    int32_t top;    /* the first row of water, which may lie outside the picture */
    bool floods;
} lake_view;

/* What a row of pixels sees. */
typedef struct lake_row {
    double below;           /* pixels under the waterline */
    double distance;        /* cells from the eye's feet */
    double cells_per_pixel; /* along the row */
    double swing;           /* pixels that a slope of 1 toward the eye moves the mirror image */
    double joined;          /* the share of the waves' effect that shows: 0 at the waterline */
} lake_row;

lake_row ripple_lake_row(const lake_view *view, int32_t y);

static inline int32_t first_water_row(const lake_view *view) {
    return clamp_int(view->top, 0, view->shared->picture.height);
}

/* In pixels. */
static inline double focal_length(const look *shared) {
    return (double)shared->picture.width * shared->rows / shared->columns;
}

/* The furthest that a look-up goes sideways, in pixels. */
static inline int32_t sideways_reach(const look *shared) {
    return shared->picture.width / 80 + 1;
}

#endif
