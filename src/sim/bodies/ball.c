/* Gravity, buoyancy and drag on a sphere, and the ripples that it sheds. */
#include "ball.h"

#include "common/numbers.h"
#include "sim/rain.h"
#include "sim/surface.h"

static const double STEP_SECONDS = 1.0 / STEPS_PER_SECOND;
static const double GRAVITY = 11; /* units a second squared */
static const double ADDED_MASS =
    2; /* of the water that moves with it when submerged, in its own masses */
static const double WATER_DRAG = 7; /* share of its speed lost in a second, when under water */
static const double AIR_DRAG = 0.15;
static const double BOUNCE = 0.45;
static const double CARRY_PULL = 22; /* share of the way to the goal covered in a second */
static const double FASTEST = 16;    /* units a second */
static const double HIGHEST = 9;
static const double RESTING_SPEED = 0.002;
static const point LAUNCH = {0.3, -0.12}; /* shares of the pool's half size */

/* The field carries only short waves. So the ball makes ripples by vibrating along its waterline,
 * harder the faster it moves. */
static const double VIBRATION_STEPS = 13;
static const double VIBRATION_RADIUS = 4; /* cells */
static const double VIBRATION_PER_SPEED = 150;
static const double QUIET_SPEED = 0.12; /* slower than this it sheds nothing */
static const double QUIET_DEPTH = 1.6;  /* with its top this deep it sheds nothing */

/* Ripples are too short and quick to lift it crest by crest. Instead a train of them raises it and
 * pushes it away. These are for a slope of 1 all around it. */
static const double RIPPLE_LIFT = 1.1;
static const double RIPPLE_PRESSURE = 40; /* units a second squared */
static const double RIPPLE_REACH = 1.25;  /* radii from its centre, clear of its own vibration */

static const double BUBBLING_SPEED = 0.5;

enum {
    RIPPLE_PROBES = 16
};

/* The share of its volume below a level this far above its lowest point. */
static double share_under(double draught) {
    const double depth = clamped(draught / BALL_RADIUS, 0, 2);
    return depth * depth * (3 - depth) / 4;
}

body ball_launch(const world *sim, int32_t number) {
    (void)number;
    const point half = sim->map.pool_half;
    /* The root of share_under's cubic. */
    const double draught = BALL_RADIUS * (1 - 2 * sin(asin(1 - 2 * BALL_DENSITY) / 3));
    const point at = {half.x * LAUNCH.x, half.y * LAUNCH.y};
    const double level = ripple_swell_sample(sim->swell, at.x, at.y, world_seconds(sim)).height;
    const double y = level + BALL_RADIUS - draught;
    return (body){BODY_BALL, .place = {at.x, y, at.y}, .before = {at.x, y, at.y},
                  .roll = {0.5, 0.6}};
}

int32_t ball_count(const settings *all) {
    return all->ball && settings_show_pool(all) && all->look == LOOK_WATER;
}

const body *ball_of(const world *sim) {
    const int32_t index = bodies_find(&sim->bodies, BODY_BALL);
    return index < 0 ? NULL : &sim->bodies.items[index];
}

/* The swell under it: the mean level and slope across its width. */
static double level_under(const world *sim, const body *ball, point *slope) {
    const double *const place = ball->place;
    const double seconds = (double)sim->step * STEP_SECONDS;
    const double reach = BALL_RADIUS * 0.6;
    double heights[4];
    for (int32_t i = 0; i < 4; i++) {
        const double offset = i % 2 ? reach : -reach;
        heights[i] = ripple_swell_sample(sim->swell, place[0] + (i < 2 ? offset : 0),
                                         place[2] + (i < 2 ? 0 : offset), seconds)
                         .height;
    }
    *slope =
        (point){(heights[1] - heights[0]) / (2 * reach), (heights[3] - heights[2]) / (2 * reach)};
    return (heights[0] + heights[1] + heights[2] + heights[3]) / 4;
}

/* Returns how far the ripples raise it. Their push is added to `slope`, as a slope that would push
 * as hard. */
static double ripples_around(const world *sim, const body *ball, point *slope) {
    const double *const place = ball->place;
    double level = 0;
    for (int32_t i = 0; i < RIPPLE_PROBES; i++) {
        const point direction = {cos(2 * PI * i / RIPPLE_PROBES), sin(2 * PI * i / RIPPLE_PROBES)};
        const ripple_texel ripple =
            surface_ripples_at(sim,
                               (point){place[0] + direction.x * BALL_RADIUS * RIPPLE_REACH,
                                       place[2] + direction.y * BALL_RADIUS * RIPPLE_REACH},
                               1);
        const double share = hypotf(ripple.slope_x, ripple.slope_z) / RIPPLE_PROBES;
        const double pressure = RIPPLE_PRESSURE / GRAVITY * share;
        level += RIPPLE_LIFT * share;
        *slope = (point){slope->x + direction.x * pressure, slope->y + direction.y * pressure};
    }
    return level;
}

static void accelerate(body *ball, double level, point slope) {
    const double wet = share_under(level - ball->place[1] + BALL_RADIUS);
    const double lift = GRAVITY * wet / BALL_DENSITY;
    const double afloat = 1 - wet;
    const double force[3] = {-lift * slope.x * afloat, lift - GRAVITY, -lift * slope.y * afloat};
    for (int32_t axis = 0; axis < 3; axis++) {
        const double drag = AIR_DRAG + WATER_DRAG * wet * (axis == 1 ? 1 : 0.5);
        const double free = ball->velocity[axis] * (1 - drag * STEP_SECONDS) +
                            force[axis] / (1 + ADDED_MASS * wet) * STEP_SECONDS;
        const double carried = (ball->goal[axis] - ball->place[axis]) * CARRY_PULL;
        ball->velocity[axis] = clamped(ball->held ? carried : free, -FASTEST, FASTEST);
    }
}

static double kept_in_pool(double place, int32_t axis, point half) {
    const range room[3] = {{BALL_RADIUS - half.x, half.x - BALL_RADIUS},
                           {FLOOR_LEVEL + BALL_RADIUS, HIGHEST},
                           {BALL_RADIUS - half.y, half.y - BALL_RADIUS}};
    return clamped(place, room[axis].low, room[axis].high);
}

static void move(body *ball, point half) {
    for (int32_t axis = 0; axis < 3; axis++) {
        const double wanted = ball->place[axis] + ball->velocity[axis] * STEP_SECONDS;
        ball->before[axis] = ball->place[axis];
        ball->place[axis] = kept_in_pool(wanted, axis, half);
        if (ball->place[axis] != wanted) {
            ball->velocity[axis] *= ball->held ? 0 : -BOUNCE;
        }
    }
    const double slip = 0.5;
    ball->roll[0] -= (ball->place[0] - ball->before[0]) / BALL_RADIUS * slip;
    ball->roll[1] += (ball->place[2] - ball->before[2]) / BALL_RADIUS * slip;
}

static double speed_of(const body *ball) {
    const double *const v = ball->velocity;
    return sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]);
}

static void shed_ripples(world *sim, const body *ball, double level) {
    const double rise = ball->place[1] - level;
    const double nearness = 1 - clamped((-rise - BALL_RADIUS) / QUIET_DEPTH, 0, 1);
    const double speed = speed_of(ball) - QUIET_SPEED;
    if (rise >= BALL_RADIUS || nearness <= 0 || speed <= 0) {
        return;
    }
    const point centre =
        project(&sim->map, IN_POOL, IN_CELLS, (point){ball->place[0], ball->place[2]});
    const double cells_per_unit = sim->map.cells.width / (2 * sim->map.pool_half.x);
    const double waterline = sqrt(fmax(BALL_RADIUS * BALL_RADIUS - rise * rise, 0));
    const double radius = fmax(waterline, BALL_RADIUS / 3) * cells_per_unit;
    const double push = VIBRATION_PER_SPEED * speed / (1 + speed / 4) * nearness * nearness *
                        sin(2 * PI * (double)sim->step / world_fitted_period(sim, VIBRATION_STEPS));
    const int32_t presses = (int32_t)ceil(2 * PI * radius / (VIBRATION_RADIUS / 2));
    for (int32_t i = 0; i < presses; i++) {
        const double angle = 2 * PI * i / presses;
        const float x = (float)(centre.x + radius * cos(angle));
        const float y = (float)(centre.y + radius * sin(angle));
        ripple_field_press(sim->field, x, y, x, y, (float)VIBRATION_RADIUS, (float)push);
    }
}

static bool is_land(const world *sim, double x, double z) {
    const extent cells = sim->map.cells;
    const point cell = project(&sim->map, IN_POOL, IN_CELLS, (point){x, z});
    return sim->wet_cells[(ptrdiff_t)clamped(cell.y, 0, cells.height - 1) * cells.width +
                          (ptrdiff_t)clamped(cell.x, 0, cells.width - 1)] == 0;
}

/* Land under its outline pushes it away gently. */
static void keep_off_shore(const world *sim, body *ball) {
    const int32_t probes = 48;
    const double nudge = 0.05; /* units a second, for each probe on land */
    if (!sim->wet_cells || ball->place[1] > surface_rim_level(sim) + BALL_RADIUS) {
        return;
    }
    for (int32_t i = 0; i < probes; i++) {
        const point direction = {cos(2 * PI * i / probes), sin(2 * PI * i / probes)};
        if (is_land(sim, ball->place[0] + direction.x * BALL_RADIUS,
                    ball->place[2] + direction.y * BALL_RADIUS)) {
            ball->velocity[0] -= direction.x * nudge;
            ball->velocity[2] -= direction.y * nudge;
        }
    }
}

/* In a loop it must come back to where it began, so a weak spring holds it near its launch. */
static void moor(const world *sim, body *ball) {
    const double pull = 1.5; /* a second squared */
    const point half = sim->map.pool_half;
    ball->velocity[0] += (half.x * LAUNCH.x - ball->place[0]) * pull * STEP_SECONDS;
    ball->velocity[2] += (half.y * LAUNCH.y - ball->place[2]) * pull * STEP_SECONDS;
}

/* A ball that moves under water sheds the air that it took down, from behind. */
static void trail_bubbles(world *sim, const body *ball, double level) {
    for (int32_t i = 0; i < MAX_BUBBLES; i++) {
        bubble *const each = &sim->bodies.bubbles[i];
        each->place[1] += BUBBLE_RISE;
        *each = each->radius > 0 && each->place[1] < level ? *each : (bubble){.radius = 0};
    }
    const int64_t step = world_step_in_loop(sim, sim->step);
    bubble *const next = &sim->bodies.bubbles[step % MAX_BUBBLES];
    const double speed = speed_of(ball);
    if (next->radius == 0 && speed > BUBBLING_SPEED && ball->place[1] < level - BALL_RADIUS / 3) {
        uint64_t random = (uint64_t)step;
        for (int32_t axis = 0; axis < 3; axis++) {
            next->place[axis] = ball->place[axis] + BALL_RADIUS * (rain_chance(&random) - 0.5 -
                                                                   ball->velocity[axis] / speed);
        }
        const double size = rain_chance(&random);
        next->radius = next->place[1] < level ? mixed(0.03, 0.11, size * size) : 0;
    }
}

void ball_step(world *sim, body *ball) {
    keep_off_shore(sim, ball);
    if (sim->loop_steps > 0) {
        moor(sim, ball);
    }
    point slope;
    const double level = level_under(sim, ball, &slope);
    const double rippled = level + ripples_around(sim, ball, &slope);
    accelerate(ball, rippled, slope);
    move(ball, sim->map.pool_half);
    shed_ripples(sim, ball, level);
    trail_bubbles(sim, ball, level);
}

void ball_jump(const world *sim, body *ball) {
    for (int32_t axis = 0; axis < 3; axis++) {
        ball->place[axis] = ball->before[axis] =
            kept_in_pool(ball->goal[axis], axis, sim->map.pool_half);
        ball->velocity[axis] = 0;
    }
}

void ball_now(const world *sim, const body *ball, double place[3]) {
    for (int32_t axis = 0; axis < 3; axis++) {
        const double between = mixed(ball->before[axis], ball->place[axis], world_blend(sim));
        /* Another picture may have narrowed the pool since the last step. */
        place[axis] = kept_in_pool(between, axis, sim->map.pool_half);
    }
}

bool ball_is_at_rest(const world *sim, const body *ball) {
    point slope;
    const double level = level_under(sim, ball, &slope);
    body next = *ball;
    accelerate(&next, level, slope);
    return speed_of(ball) < RESTING_SPEED && speed_of(&next) < RESTING_SPEED;
}
