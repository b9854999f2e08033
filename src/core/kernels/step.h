/* The step of one cell, in plain C. */
#ifndef CORE_KERNELS_STEP_H
#define CORE_KERNELS_STEP_H

#include "core/exact.h"
#include "core/kernels/kernels.h"

_Static_assert(-3 >> 1 == -2, "the water settles only with arithmetic shifts");

/* The product's rounding would keep some beds astir for ever. So in shallows a crest loses 1 more
 * in each step, as the damping's shift makes a trough do everywhere. The slowest cells need more:
 * they round against their motion, which is friction. With no lag this is half - before. */
static inline int32_t shallow_height(int32_t half, int32_t now, int32_t before, int32_t lag) {
    int32_t v = half + ((half - 2 * now) * lag >> 15) - before;
    v += lag < FRICTION_LAG && v < before;
    return v - (lag < 0 && v > 0);
}

/* `around` is the sum of the cell's four neighbours. */
static inline int16_t next_height(const step_cells *cells, int32_t i, int32_t around) {
    const int32_t before = cells->before[i];
    int32_t v = cells->lag ? shallow_height(around >> 1, cells->now[i], before, cells->lag[i])
                           : (around >> 1) - before;
    v = clamp_int(v - (v >> cells->damping), -RIPPLE_MAX_HEIGHT, RIPPLE_MAX_HEIGHT);
    if (cells->drag) {
        v = cells->drag[i] == SHORE_DRAG ? 0 : v - mul_q15(v - before, cells->drag[i]);
    }
    return (int16_t)v;
}

#endif
