/* The distance to the water falls as one over the height under the waterline. */
#include "core/lake/view.h"

/* The field's far edge is this many times as far off as the water at the picture's bottom. */
static const double FAR_TO_NEAR = 9;
static const double LEAST_WATER = 0.3;     /* of the height: with less, the eye is no lower */
static const double JOINING_ANGLE = 0.034; /* radians under the waterline: waves show by half */
/* A photo's own reflection is already stirred by the waves that it was taken in. */
static const double STIRRED_SHARE = 0.6;

/* How far under the waterline the field's far edge would show, as a fraction of the height. */
static double far_edge(double horizon) {
    return fmax(1 - horizon, LEAST_WATER) / FAR_TO_NEAR;
}

void ripple_lake_point(double horizon, double *x, double *y) {
    /* The last stretch of the field is drawn out, so that it reaches the waterline. */
    const double edge = far_edge(horizon);
    const double below = fmax(*y - horizon, 0);
    const double eased = fmax(1 - below / (3 * edge), 0);
    const double distance = edge / (below + edge * eased * eased);
    *x = 0.5 + (*x - 0.5) * distance;
    *y = 1 - distance;
}

lake_row ripple_lake_row(const lake_view *view, int32_t y) {
    const look *const shared = view->shared;
    const double focal = focal_length(shared);
    const double below = y + 0.5 - view->top;
    const double distance = shared->rows * far_edge(view->horizon) * shared->picture.height / below;
    return (lake_row){below, distance, distance / focal,
                      2 * focal * shared->refraction * (view->floods ? 1 : STIRRED_SHARE),
                      below / (below + JOINING_ANGLE * focal)};
}
