/* Flowing water. On each beat a fresh copy of the mirror image sets off along the current, timed to
 * pass through its own place. A pixel shows one copy for a beat, and then hands over to the next.
 * Pixels lead or lag in lanes, so the same share of the water is always handing over. */
#ifndef CORE_LAKE_FLOW_H
#define CORE_LAKE_FLOW_H

#include "core/lake/courses.h"
#include "core/lake/fill.h"
#include "core/lake/rows.h"

typedef struct lake_flow {
    ripple_current current; /* its own copy; with no velocities, there is none */
    bool is_new;            /* since the last frame */
    bool has_toggled;       /* likewise: a current has come or gone */
    double cycles;

    /* From the first current on. */
    arena memory;
    flow_courses courses;
    land_fill fill;
} lake_flow;

/* The current is valid, or NULL. Returns false, and changes nothing, if there is no memory. */
bool ripple_flow_set(lake_flow *flow, const water_look *look, const ripple_current *current);
void ripple_flow_release(const lake_flow *flow);
/* For a row of pixels, whose look-ups may go `reach` pixels. */
flow_pixels ripple_flow_row(const lake_flow *flow, const water_look *look, int32_t y,
                            int32_t reach);

static inline bool has_flow(const lake_flow *flow, const water_look *look) {
    return flow->current.velocities && !floods(look);
}

#endif
