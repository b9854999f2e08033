/* Where each pixel of flowing water looks, as a parabola in its copy's age. The courses are traced
 * on a grid of nodes, and kept for every column of pixels along each row of nodes. Node (i, j) lies
 * `spacing` times i pixels right and j down. */
#ifndef CORE_LAKE_COURSES_H
#define CORE_LAKE_COURSES_H

#include "core/look/look.h"

typedef struct flow_courses {
    int32_t spacing, columns, rows; /* pixels, and nodes */
    int32_t beats;                  /* in a cycle */
    row_set spread;                 /* the COURSES of each row of nodes */
    bool *moves;                    /* for each tile of each row of nodes */

    /* Only while they are traced. */
    float *travels; /* for each node: the pixels that its water goes in a beat, right and down */
    float *levels, *paces; /* the brightness around it, and the share of its speed that it keeps */
    float *variances, *skews; /* the second and third central moments of that brightness */
    double heading[2];        /* the mean way of the current, 1 long */
    double lane_rate;         /* lanes, from node to node */
    row_set nodes;            /* the COURSES of one row */
} flow_courses;

flow_courses ripple_courses_create(const water_look *look, arena *memory);
/* The image has the picture's size, and no land. No course goes further than `reach` pixels. */
void ripple_trace_courses(flow_courses *courses, const water_look *look,
                          const ripple_current *current, const uint32_t *image, int32_t reach);

static inline row_set courses_of(const flow_courses *courses, int32_t row) {
    return (row_set){row_in(courses->spread, (ptrdiff_t)row * COURSES), courses->spread.gap};
}

static inline bool *moves_at(const flow_courses *courses, const water_look *look, int32_t x,
                             int32_t row) {
    return courses->moves + ((ptrdiff_t)row * padded_width(look) + x) / TILE_PIXELS;
}

#endif
