/* Marches a ray to the surface, and follows it to the ball. */
#include "picking.h"

#include "common/numbers.h"
#include "sim/bodies/ball.h"
#include "sim/surface.h"

static point ground_point(ray sight, double distance) {
    return (point){sight.origin.x + distance * sight.direction.x,
                   sight.origin.z + distance * sight.direction.z};
}

static bool is_above_water(ray sight, const world *sim, double distance) {
    return sight.origin.y + distance * sight.direction.y >
           surface_at(sim, ground_point(sight, distance)).height;
}

/* The stretch of a ray inside the box that the surface never leaves. */
static range stretch_near_water(ray sight, const world *sim) {
    const point half = sim->map.pool_half;
    const double rim = surface_rim_level(sim);
    const range box[3] = {
        {-half.x, half.x}, {2 * RIPPLE_SWELL_LEVEL - rim, rim}, {-half.y, half.y}};
    range inside = {0, INFINITY};
    for (int32_t axis = 0; axis < 3; axis++) {
        const double a = (box[axis].low - sight.origin.raw[axis]) / sight.direction.raw[axis];
        const double b = (box[axis].high - sight.origin.raw[axis]) / sight.direction.raw[axis];
        inside = (range){fmax(inside.low, fmin(a, b)), fmin(inside.high, fmax(a, b))};
    }
    return inside;
}

bool ray_meets_water(ray sight, const world *sim, point *fractions) {
    const range inside = stretch_near_water(sight, sim);
    if (inside.low >= inside.high) {
        return false;
    }
    /* Short strides find the first crest in the way; halving the stride then closes in on it. */
    const double first_stride = 0.04;
    const int32_t halvings = 12;
    const bool starts_above = is_above_water(sight, sim, inside.low);
    double reached = inside.low;
    for (int32_t halved = 0; halved < halvings; halved++) {
        const double stride = ldexp(first_stride, -halved);
        while (is_above_water(sight, sim, fmin(reached + stride, inside.high)) == starts_above) {
            reached += stride;
            if (reached >= inside.high) {
                return false;
            }
        }
    }
    *fractions = project(&sim->map, IN_POOL, IN_VIEW, ground_point(sight, reached));
    return true;
}

static vec3s ball_place(const world *sim) {
    double place[3];
    ball_now(sim, ball_of(sim), place);
    return (vec3s){{(float)place[0], (float)place[1], (float)place[2]}};
}

/* How far along a ray the ball begins; infinite if it misses. */
static float distance_to_ball(ray sight, const world *sim) {
    const vec3s offset = glms_vec3_sub(ball_place(sim), sight.origin);
    const float along = glms_vec3_dot(offset, sight.direction);
    const float inside =
        (float)(BALL_RADIUS * BALL_RADIUS) - glms_vec3_norm2(offset) + along * along;
    return along > 0 && inside > 0 ? along - sqrtf(inside) : INFINITY;
}

bool ray_meets_ball(ray sight, const world *sim) {
    if (!ball_of(sim)) {
        return false;
    }
    const float level = (float)surface_mean_level(sim);
    const float to_water = (level - sight.origin.y) / sight.direction.y;
    const float direct = distance_to_ball(sight, sim);
    if (sight.origin.y < level || to_water < 0 || direct < to_water) {
        return isfinite(direct);
    }
    /* Under water it is seen along the refracted ray. */
    const ray bent = {glms_vec3_muladds(sight.direction, to_water, sight.origin),
                      bent_by_water(sight.direction)};
    return isfinite(distance_to_ball(bent, sim));
}

grip grip_ball(const camera *lens, point fractions, const world *sim) {
    const vec3s place = ball_place(sim);
    grip held = {.depth = glms_vec3_dot(glms_vec3_sub(place, lens->eye), lens->forward)};
    held.offset = glms_vec3_sub(place, grip_place(held, lens, fractions));
    return held;
}

vec3s grip_place(grip held, const camera *lens, point fractions) {
    const ray sight = camera_ray(lens, fractions);
    const float distance = held.depth / glms_vec3_dot(sight.direction, lens->forward);
    return glms_vec3_add(glms_vec3_muladds(sight.direction, distance, sight.origin), held.offset);
}
