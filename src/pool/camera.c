/* An orbit becomes axes, a matrix and rays; picking marches a ray to the surface. */
#include "camera.h"

#include "common/numbers.h"
#include "scene/surface.h"

static const float NEAREST = 0.05F;
static const float FURTHEST = 600;

/* The classic scene scales the pool by 0.4, moves it to (0, -1.75, -2) and looks from (0, 0, 3).
 * Here the pool stays put and the eye moves, which gives the same picture. */
static const double CLASSIC_EYE_Y = 1.75 / 0.4;
static const double CLASSIC_EYE_Z = (3 + 2) / 0.4;
static const double CLASSIC_PITCH = 21;
static const float CLASSIC_REACH = 0.76F;

static const double FRAMED_ASPECT = 4.0 / 3; /* a narrower frame sees more above and below */

static orbit home(const world *water) {
    (void)water;
    const double pitch = radians(CLASSIC_PITCH);
    return (orbit){0,
                   CLASSIC_PITCH,
                   CLASSIC_EYE_Z / cos(pitch),
                   {0, CLASSIC_EYE_Y - CLASSIC_EYE_Z * tan(pitch), 0}};
}

orbit orbit_of(const world *water) {
    return water->settings.camera.distance > 0 ? water->settings.camera : home(water);
}

static camera axes_of(orbit view) {
    const float yaw = (float)radians(view.yaw);
    const float pitch = (float)radians(view.pitch);
    const vec3s forward = {{-sinf(yaw) * cosf(pitch), -sinf(pitch), -cosf(yaw) * cosf(pitch)}};
    const vec3s right = {{cosf(yaw), 0, -sinf(yaw)}};
    const vec3s target = {{(float)view.target[0], (float)view.target[1], (float)view.target[2]}};
    return (camera){.eye = glms_vec3_muladds(forward, (float)-view.distance, target),
                    .forward = forward,
                    .right = right,
                    .up = glms_vec3_cross(right, forward)};
}

static const range *limits(void) {
    return SETTINGS[SETTING_CAMERA].form.ranges;
}

static orbit shifted(orbit view, vec3s move) {
    for (int32_t axis = 0; axis < 3; axis++) {
        const range limit = limits()[3 + axis];
        view.target[axis] = clamped(view.target[axis] + move.raw[axis], limit.low, limit.high);
    }
    return view;
}

orbit orbit_swung(orbit from, double yaw, double pitch) {
    from.yaw = remainder(from.yaw + yaw, 360);
    from.pitch = clamped(from.pitch + pitch, limits()[1].low, limits()[1].high);
    return from;
}

orbit orbit_turned(orbit from, double yaw, double pitch) {
    const orbit swung = orbit_swung(from, yaw, pitch);
    return shifted(swung, glms_vec3_sub(axes_of(from).eye, axes_of(swung).eye));
}

orbit orbit_flown(orbit from, vec3s move) {
    const camera axes = axes_of(from);
    const vec3s across = glms_vec3_muladds(axes.up, move.y, glms_vec3_scale(axes.right, move.x));
    return shifted(from, glms_vec3_muladds(axes.forward, move.z, across));
}

orbit orbit_zoomed(orbit from, double factor) {
    const double closest = 0.5;
    from.distance = clamped(from.distance * factor, closest, limits()[2].high);
    return from;
}

camera camera_of(const world *water, orbit view) {
    camera lens = axes_of(view);
    const double aspect = aspect_of(water->settings.size);
    lens.reach_y = CLASSIC_REACH * (float)clamped(FRAMED_ASPECT / aspect, 1, 2.5);
    lens.reach_x = lens.reach_y * (float)aspect;
    return lens;
}

mat4s camera_matrix(const camera *lens) {
    const mat4s projection = glms_perspective(2 * atanf(lens->reach_y),
                                              lens->reach_x / lens->reach_y, NEAREST, FURTHEST);
    return glms_mat4_mul(projection, glms_look(lens->eye, lens->forward, lens->up));
}

ray camera_ray(const camera *lens, point fractions) {
    vec3s direction = lens->forward;
    direction =
        glms_vec3_muladds(lens->right, (float)(2 * fractions.x - 1) * lens->reach_x, direction);
    direction =
        glms_vec3_muladds(lens->up, (float)(1 - 2 * fractions.y) * lens->reach_y, direction);
    return (ray){lens->eye, glms_vec3_normalize(direction)};
}

static point ground_point(ray sight, double distance) {
    return (point){sight.origin.x + distance * sight.direction.x,
                   sight.origin.z + distance * sight.direction.z};
}

static bool is_above_water(ray sight, const world *water, double distance) {
    return sight.origin.y + distance * sight.direction.y >
           surface_at(water, ground_point(sight, distance)).height;
}

/* The stretch of a ray inside the box that the surface never leaves. */
static range stretch_near_water(ray sight, const world *water) {
    const point half = surface_half_size(water);
    const double rim = surface_rim_level(water);
    const range box[3] = {
        {-half.x, half.x}, {2 * RIPPLE_SWELL_LEVEL - rim, rim}, {-half.y, half.y}};
    range inside = {0, FURTHEST};
    for (int32_t axis = 0; axis < 3; axis++) {
        const double a = (box[axis].low - sight.origin.raw[axis]) / sight.direction.raw[axis];
        const double b = (box[axis].high - sight.origin.raw[axis]) / sight.direction.raw[axis];
        inside = (range){fmax(inside.low, fmin(a, b)), fmin(inside.high, fmax(a, b))};
    }
    return inside;
}

bool ray_meets_water(ray sight, const world *water, point *fractions) {
    const range inside = stretch_near_water(sight, water);
    if (inside.low >= inside.high) {
        return false;
    }
    /* Short strides find the first crest in the way; halving the stride then closes in on it. */
    const double first_stride = 0.04;
    const int32_t halvings = 12;
    const bool starts_above = is_above_water(sight, water, inside.low);
    double reached = inside.low;
    for (int32_t halved = 0; halved < halvings; halved++) {
        const double stride = ldexp(first_stride, -halved);
        while (is_above_water(sight, water, fmin(reached + stride, inside.high)) == starts_above) {
            reached += stride;
            if (reached >= inside.high) {
                return false;
            }
        }
    }
    const point half = surface_half_size(water);
    const point hit = ground_point(sight, reached);
    *fractions = (point){(hit.x / half.x + 1) / 2, (hit.y / half.y + 1) / 2};
    return true;
}
