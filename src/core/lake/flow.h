/* Flowing water. On each beat a fresh copy of the mirror image sets off along the current, timed to
 * pass through its own place. A pixel shows one copy for a beat, and then hands over to the next.
 * Pixels lead or lag in patches, so the same share of the water is always handing over.
 *
 * Where a pixel looks is a parabola in its copy's age. These courses are traced on a grid when the
 * current changes, and are kept for every column of every few rows. */
#ifndef CORE_LAKE_FLOW_H
#define CORE_LAKE_FLOW_H

#include "core/look/bed.h"

typedef struct lake_flow {
    ripple_current current; /* its own copy; with no velocities, there is none */
    bool is_new;            /* since the last frame */
    double cycles;
    int32_t beats; /* in a cycle */

    /* From the first current on. */
    arena memory;
    int32_t spacing, columns, rows; /* of the grid: pixels, and nodes */
    row_set nodes;                  /* the COURSES of one row of nodes */
    row_set courses;                /* and those of each row of nodes, for each column of pixels */
    bool *moves;                    /* for each tile of each row of nodes */
    row_set sides;                  /* as flow_pixels takes them */
} lake_flow;

/* The current is valid, or NULL. Returns false, and changes nothing, if there is no memory. */
bool ripple_flow_set(lake_flow *flow, const water_look *look, const texel_bed *bed,
                     const ripple_current *current);
void ripple_flow_release(lake_flow *flow);
/* Traces the courses again, if need be. */
void ripple_update_flow(lake_flow *flow, const water_look *look);

/* Whether anything flows in the tile at a pixel. */
bool ripple_flow_moves(const lake_flow *flow, const water_look *look, int32_t x, int32_t y);
flow_pixels ripple_flow_row(const lake_flow *flow, const water_look *look, const texel_bed *bed,
                            int32_t y);

#endif
