/* Between its nodes, a current is interpolated linearly. */
#include "current.h"

#include "common/numbers.h"

#include <stddef.h>

static point velocity_of(const float *node) {
    return (point){node[0], node[1]};
}

point current_velocity(const current *self, point on_stage) {
    const extent size = self->size;
    const point at = {clamped(on_stage.x, 0, 1) * (size.width - 1),
                      clamped(on_stage.y, 0, 1) * (size.height - 1)};
    const int32_t x = smaller((int32_t)at.x, size.width - 2);
    const int32_t y = smaller((int32_t)at.y, size.height - 2);
    const float *const above = self->velocities + 2 * ((ptrdiff_t)y * size.width + x);
    const float *const below = above + 2 * (ptrdiff_t)size.width;
    return point_between(point_between(velocity_of(above), velocity_of(above + 2), at.x - x),
                         point_between(velocity_of(below), velocity_of(below + 2), at.x - x),
                         at.y - y);
}
