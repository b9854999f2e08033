/* Reading a caller's current. */
#ifndef CORE_CURRENT_H
#define CORE_CURRENT_H

#include "core/exact.h"
#include "core/pixels.h"

static inline bool current_is_valid(const ripple_current *current) {
    return current && current->velocities && size_is_valid(current->columns, current->rows);
}

static inline size_t velocity_count(const ripple_current *current) {
    return 2 * (size_t)current->columns * (size_t)current->rows;
}

static inline bool current_is_finite(const ripple_current *current) {
    bool is_finite = true;
    for (size_t i = 0; i < velocity_count(current); i++) {
        is_finite &= isfinite(current->velocities[i]) != 0;
    }
    return is_finite;
}

/* At a point given as fractions, bilinearly. Beyond the grid it is as at the nearest edge. */
static inline void current_at(const ripple_current *current, double x, double y,
                              double velocity[2]) {
    const double across = clamp_real(x, 0, 1) * (current->columns - 1);
    const double down = clamp_real(y, 0, 1) * (current->rows - 1);
    const int32_t column = (int32_t)across;
    const int32_t row = (int32_t)down;
    const ptrdiff_t right = column < current->columns - 1 ? 2 : 0;
    const ptrdiff_t below = row < current->rows - 1 ? 2 * current->columns : 0;
    const float *node = current->velocities + 2 * ((ptrdiff_t)row * current->columns + column);
    for (int32_t axis = 0; axis < 2; axis++, node++) {
        const double top = node[0] + (across - column) * ((double)node[right] - node[0]);
        const double bottom =
            node[below] + (across - column) * ((double)node[below + right] - node[below]);
        velocity[axis] = top + (down - row) * (bottom - top);
    }
}

#endif
