/* An orbit becomes axes, a matrix and rays. A ray is marched to the surface, and solved for the
 * ball. */
#include "camera.h"

#include "common/numbers.h"
#include "sim/bodies/ball.h"
#include "sim/surface.h"
#include "view/bank/diorama.h"

static const float NEAREST = 0.05F;
static const float FURTHEST = 600;

/* Opposite the classic light, so that the waves reflect it at the eye. */
static const orbit CLASSIC_HOME = {.yaw = -8, .pitch = 44, .zoom = 0.8};
/* Square on and from high up, so that the picture on the floor can be read. */
static const orbit WATER_HOME = {.pitch = 56, .zoom = 0.6};
static const double HOME_MARGIN = 0.965; /* the share of the frame that the rim may fill */

static const double FRAMED_ASPECT = 4.0 / 3; /* a narrower frame sees more above and below */

/* Of half the vertical angle of view, with no zoom. */
static const float CLASSIC_TANGENT = 0.76F;
static const float WATER_TANGENT = 0.56F;
static const float OVERHEAD_TANGENT = 0.1F; /* a long lens, to look as flat as the 2D view */
static const float CLEARANCE = 0.2F;        /* between the eye and wood or tile */

/* How much more than usual a narrow frame sees above and below. */
static double tallness_of(const world *sim) {
    return clamped(FRAMED_ASPECT / aspect_of(sim->settings.size), 1, 2.5);
}

static float tangent_of(const world *sim, orbit view) {
    return (sim->settings.look == LOOK_CLASSIC ? CLASSIC_TANGENT : WATER_TANGENT) *
           (float)(tallness_of(sim) / (1 + view.zoom));
}

orbit orbit_under_water(const world *sim) {
    return (orbit){orbit_of(sim).yaw, -12, 4.5, {0, 0.5, 0}, 0};
}

value orbit_as_value(orbit view) {
    return (value){{view.yaw, view.pitch, view.distance, view.target[0], view.target[1],
                    view.target[2], view.zoom}};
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

/* Each side of the view is a plane that touches the nearest corner of the rim. Two opposite planes
 * meet at the closest place for the eye. */
static orbit framing_pool(const world *sim, orbit view) {
    const camera axes = axes_of(view);
    const point half = sim->map.pool_half;
    const double level = surface_rim_level(sim);
    const double tangent = tangent_of(sim, view) * HOME_MARGIN;
    const double tangents[2] = {tangent * aspect_of(sim->settings.size), tangent};
    double sides[2][2] = {{-INFINITY, -INFINITY}, {-INFINITY, -INFINITY}};
    for (int32_t corner = 0; corner < 4; corner++) {
        const vec3s at = {{(float)((corner & 1 ? 1 : -1) * (half.x + RIM_WIDTH)), 0,
                           (float)((corner & 2 ? 1 : -1) * (half.y + RIM_WIDTH))}};
        for (int32_t axis = 0; axis < 2; axis++) {
            const double aside = glms_vec3_dot(at, axis ? axes.up : axes.right);
            const double room = tangents[axis] * glms_vec3_dot(at, axes.forward);
            sides[axis][0] = fmax(sides[axis][0], aside - room);
            sides[axis][1] = fmax(sides[axis][1], -aside - room);
        }
    }
    view.distance =
        fmax((sides[0][0] + sides[0][1]) / tangents[0], (sides[1][0] + sides[1][1]) / tangents[1]) /
        2;
    view.distance = fmin(view.distance, SETTINGS[SETTING_CAMERA].form.ranges[2].high);
    /* From a low angle, most of any spare height goes above the pool, where the horizon is. */
    const double rise =
        mixed(sides[1][0] - tangent * view.distance, tangent * view.distance - sides[1][1],
              mixed(0.85, 0.55, eased((view.pitch - 30) / 25)));
    for (int32_t axis = 0; axis < 3; axis++) {
        view.target[axis] = axes.right.raw[axis] * (sides[0][0] - sides[0][1]) / 2 +
                            axes.up.raw[axis] * rise + (axis == 1 ? level : 0);
    }
    return view;
}

/* The same eye, looking at the origin. On the bank, flight only moves the eye around. */
static orbit centred(orbit view) {
    const vec3s eye = axes_of(view).eye;
    const double distance = glms_vec3_norm(eye);
    return (orbit){atan2f(eye.x, eye.z) / radians(1),
                   atan2f(eye.y, hypotf(eye.x, eye.z)) / radians(1), .distance = distance};
}

orbit orbit_of(const world *sim) {
    const orbit asked = sim->settings.camera;
    if (sim->map.is_lake) {
        return diorama_orbit(sim, asked.distance > 0 ? centred(asked) : asked);
    }
    if (asked.distance > 0) {
        return asked;
    }
    orbit home = sim->settings.look == LOOK_CLASSIC ? CLASSIC_HOME : WATER_HOME;
    /* A tall frame is filled better from higher up. */
    home.pitch += 11 * (tallness_of(sim) - 1);
    home.zoom += tallness_of(sim) - 1;
    return framing_pool(sim, asked.pitch > 0 ? asked : home);
}

static const range *orbit_limits(void) {
    return SETTINGS[SETTING_CAMERA].form.ranges;
}

static orbit shifted(orbit view, vec3s move) {
    for (int32_t axis = 0; axis < 3; axis++) {
        const range limit = orbit_limits()[3 + axis];
        view.target[axis] = clamped(view.target[axis] + move.raw[axis], limit.low, limit.high);
    }
    return view;
}

orbit orbit_swung(orbit from, double yaw, double pitch) {
    from.yaw = remainder(from.yaw + yaw, 360);
    from.pitch = clamped(from.pitch + pitch, orbit_limits()[1].low, orbit_limits()[1].high);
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
    from.distance = clamped(from.distance * factor, closest, orbit_limits()[2].high);
    return from;
}

/* Blends by --overhead toward the view from straight above, which frames what the 2D view shows. */
static orbit toward_overhead(const world *sim, orbit view, float *tangent) {
    const double share = eased(sim->settings.overhead);
    const point half = sim->map.pool_half;
    const double shown = half.y * cover_share(half.x / half.y, aspect_of(sim->settings.size)).y;
    const double framed = mixed(view.distance * *tangent, shown, share);
    /* Any swell but the breeze has faded by then, and the water lies lower. */
    const double level = settings_waves(&sim->settings) == RIPPLE_WAVES_BREEZE
                             ? surface_mean_level(sim)
                             : RIPPLE_SWELL_LEVEL;
    *tangent = (float)mixed(*tangent, OVERHEAD_TANGENT, share);
    return (orbit){mixed(remainder(view.yaw, 360), 0, share),
                   mixed(view.pitch, 90, share),
                   framed / *tangent,
                   {mixed(view.target[0], 0, share), mixed(view.target[1], level, share),
                    mixed(view.target[2], 0, share)},
                   0};
}

/* An eye that sinks below the deck slides forward into the pool, or else rests on the deck. */
static vec3s kept_clear(const world *sim, const camera *viewer, float distance) {
    const point half = sim->map.pool_half;
    const float deck = (float)surface_rim_level(sim) + CLEARANCE;
    const int32_t tries = 400;
    if (viewer->eye.y >= deck) {
        return viewer->eye;
    }
    for (int32_t i = 0; i < tries; i++) {
        const vec3s eye =
            glms_vec3_muladds(viewer->forward, distance * (float)i / (float)tries, viewer->eye);
        if (fabsf(eye.x) < half.x - CLEARANCE && fabsf(eye.z) < half.y - CLEARANCE &&
            eye.y > FLOOR_LEVEL + CLEARANCE) {
            return eye;
        }
    }
    return (vec3s){{viewer->eye.x, deck, viewer->eye.z}};
}

camera camera_of(const world *sim, orbit view) {
    const bool classic = sim->settings.look == LOOK_CLASSIC;
    const double aspect = aspect_of(sim->settings.size);
    float tangent = tangent_of(sim, view);
    view = classic ? view : toward_overhead(sim, view, &tangent);
    camera viewer = axes_of(view);
    viewer.eye = classic ? viewer.eye : kept_clear(sim, &viewer, (float)view.distance);
    viewer.tan_y = tangent;
    viewer.tan_x = tangent * (float)aspect;
    return viewer;
}

camera camera_now(const world *sim) {
    return camera_of(sim, orbit_of(sim));
}

mat4s camera_matrix(const camera *viewer) {
    const mat4s perspective = glms_perspective(2 * atanf(viewer->tan_y),
                                               viewer->tan_x / viewer->tan_y, NEAREST, FURTHEST);
    return glms_mat4_mul(perspective, glms_look(viewer->eye, viewer->forward, viewer->up));
}

ray camera_ray(const camera *viewer, point fractions) {
    vec3s direction = viewer->forward;
    direction =
        glms_vec3_muladds(viewer->right, (float)(2 * fractions.x - 1) * viewer->tan_x, direction);
    direction =
        glms_vec3_muladds(viewer->up, (float)(1 - 2 * fractions.y) * viewer->tan_y, direction);
    return (ray){viewer->eye, glms_vec3_normalize(direction)};
}

vec3s bent_by_water(vec3s direction) {
    const float x = direction.x / WATER_INDEX;
    const float z = direction.z / WATER_INDEX;
    return (vec3s){{x, copysignf(sqrtf(1 - x * x - z * z), direction.y), z}};
}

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

grip grip_ball(const camera *viewer, point fractions, const world *sim) {
    const vec3s place = ball_place(sim);
    grip held = {.depth = glms_vec3_dot(glms_vec3_sub(place, viewer->eye), viewer->forward)};
    held.offset = glms_vec3_sub(place, grip_place(held, viewer, fractions));
    return held;
}

vec3s grip_place(grip held, const camera *viewer, point fractions) {
    const ray sight = camera_ray(viewer, fractions);
    const float distance = held.depth / glms_vec3_dot(sight.direction, viewer->forward);
    return glms_vec3_add(glms_vec3_muladds(sight.direction, distance, sight.origin), held.offset);
}
