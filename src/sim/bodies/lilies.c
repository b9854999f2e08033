/* Each is drawn toward a place near its root that the breeze sways. It forgets every push, so in a
 * loop, where the breeze repeats and the roots stay, it comes back to where it began. */
#include "lilies.h"

#include "ball.h"
#include "clumps.h"
#include "common/numbers.h"
#include "core/exact.h"
#include "roster.h"
#include "sim/stir.h"
#include "sim/surface.h"

static const double STEP_SECONDS = 1.0 / STEPS_PER_SECOND;
static const double USUAL_WIND = 0.4;

/* Shares of a distance, or of a speed, that are made up in a second. */
static const double STEM_PULL = 0.4;
static const double LOOP_PULL = 1.3; /* so that the run-up to a loop leaves no trace of its start */
static const double TAUT_PULL = 10;
static const double NUDGE = 6;
static const double CARRY_PULL = 14;
static const double DRAG = 6;

static const double FASTEST = 12; /* units a second */
static const double RESTING_SPEED = 0.002;
static const double FADING_SECONDS = 0.6;

/* In the usual breeze. */
static const double LEAN = 0.1;        /* units downwind */
static const double SWAY = 0.075;      /* units each way */
static const double SWING = 0.022;     /* turns each way */
static const double WANDER = 0.07;     /* a petal's units a second */
static const double SWAY_CYCLE = 3600; /* seconds, after which every sway repeats */

/* Units that a slope of 1 carries it downhill. */
static const double SWELL_SURGE = 0.3;
static const double RIPPLE_SURGE = 0.15;
static const double LEAST_REACH =
    0.3; /* a petal feels the water this far off, or it would jitter */

enum {
    STEPS_BETWEEN_SOUNDINGS = 16
};

static point plus(point from, point way, double times) {
    return (point){from.x + way.x * times, from.y + way.y * times};
}

static double length_of(point way) {
    return distance_between(way, (point){0, 0});
}

static point at_most(point way, double length) {
    return plus((point){0, 0}, way, fmin(length / fmax(length_of(way), 1e-9), 1));
}

static point towards(double turns) {
    return (point){sine_of_turns(turns + 0.25), sine_of_turns(turns)};
}

static point place_of(const body *self) {
    return (point){self->place[0], self->place[2]};
}

static double wind_share(const world *sim) {
    return sqrt(world_wind(sim) / USUAL_WIND);
}

/* One of its slow sines, from -1 to 1, with about this period. A loop that is shorter than the
 * period gets a smaller sine, which is no quicker. */
static double slow_sine(const world *sim, const body *self, int32_t which, double period) {
    const uint32_t bits = self->seed >> 6 * which;
    const double phase = bits % 64 / 64.0;
    const double hertz = round(SWAY_CYCLE / period * (0.75 + bits % 61 / 120.0)) / SWAY_CYCLE;
    if (sim->loop_steps == 0) {
        return sine_of_turns(phase + hertz * self->lily.sway);
    }
    const double cycles = (double)sim->loop_steps * STEP_SECONDS * hertz * wind_share(sim);
    const double whole = fmax(round(cycles), 1);
    const double share = (double)world_step_in_loop(sim, sim->step) / (double)sim->loop_steps;
    return mixed(sine_of_turns(phase), sine_of_turns(phase + whole * share),
                 fmin(1.5 * cycles / whole, 1));
}

/* Where the breeze would have it. Small things go further. */
static point swayed_place(const world *sim, const body *self) {
    const double reach = wind_share(sim) * (self->kind == BODY_PETAL ? 1.6 : 1);
    const point sway = {slow_sine(sim, self, 0, 13), slow_sine(sim, self, 1, 17)};
    return plus(plus(self->lily.root, towards(sim->settings.wind / 360 - 0.25), LEAN * reach), sway,
                SWAY * reach);
}

/* How near another body may come, or 0 if that one does not push it. */
static double spacing_from(const body *self, const body *other) {
    if (other->kind == BODY_BALL) {
        const bool is_afloat = fabs(other->place[1] - RIPPLE_SWELL_LEVEL) < BALL_RADIUS;
        return is_afloat ? 0.85 * (BALL_RADIUS + self->lily.radius) : 0;
    }
    const bool pushes = body_is_lily(other) && other != self && other->lily.opacity > 0 &&
                        (other->kind != BODY_PETAL || self->kind == BODY_PETAL);
    return pushes ? clumps_spacing(self, other) : 0;
}

/* Returns a velocity. One that slides along its rim also turns it. */
static point nudges(const world *sim, body *self) {
    const double grip = 0.6; /* the share of the sliding that its rim follows */
    const bodies *const all = &sim->bodies;
    point push = {0, 0};
    for (const body *each = all->items; each < all->items + all->count; each++) {
        const double spacing = spacing_from(self, each);
        const point away = plus(place_of(self), place_of(each), -1);
        const double apart = spacing > 0 ? fmax(length_of(away), 1e-6) : INFINITY;
        if (apart < spacing) {
            const point slide = {each->velocity[0] - self->velocity[0],
                                 each->velocity[2] - self->velocity[2]};
            const double along = (slide.x * away.y - slide.y * away.x) / apart;
            const double pressed = fmin(20 * (1 - apart / spacing), 1);
            push = plus(push, away, NUDGE * (spacing - apart) / apart);
            self->lily.turned += grip * pressed * along * STEP_SECONDS /
                                 (TAU * fmax(self->lily.radius, LEAST_REACH));
        }
    }
    return push;
}

/* Land stops it, and it slides along the bank if it can. */
static bool move_root(const world *sim, body *self, point way) {
    const point ways[] = {way, {way.x, 0}, {0, way.y}};
    for (int32_t i = 0; i < LENGTH_OF(ways); i++) {
        const point root = plus(self->lily.root, ways[i], 1);
        const double slack = clumps_slack(sim, self, root);
        if (slack >= 0) {
            self->lily.root = root;
            self->lily.slack = slack;
            return true;
        }
    }
    return false;
}

static point way_to_goal(const body *self) {
    return plus((point){self->goal[0], self->goal[2]}, self->lily.root, -1);
}

/* Land that was painted over it, or a narrower pool, makes it fade and come up elsewhere. */
static void follow_land(const world *sim, body *self) {
    lily *const plant = &self->lily;
    if (((uint64_t)sim->step + self->seed) % STEPS_BETWEEN_SOUNDINGS == 0) {
        plant->slack = clumps_slack(sim, self, plant->root);
        if (plant->slack < 0 && plant->opacity == 0) {
            clumps_root(sim, self, plant->root);
        }
    }
    const double change = STEP_SECONDS / (plant->slack < 0 ? -FADING_SECONDS : FADING_SECONDS);
    plant->opacity = clamped(plant->opacity + change, 0, 1);
}

/* Outside a loop a root gives way: to a hand, to a hard push, and a petal's to the breeze. */
static void shift_root(world *sim, body *self) {
    const point strayed = plus(place_of(self), self->lily.root, -1);
    const point beyond = plus(strayed, at_most(strayed, fmax(self->lily.slack, 0.3)), -1);
    if (self->held) {
        move_root(sim, self, at_most(way_to_goal(self), FASTEST * STEP_SECONDS));
    } else if (length_of(beyond) > 0) {
        /* No faster than it is pushed out, so that one that was planted elsewhere goes there. */
        const double outward =
            (self->velocity[0] * beyond.x + self->velocity[2] * beyond.y) / length_of(beyond);
        move_root(sim, self, at_most(beyond, fmax(outward, 0) * STEP_SECONDS));
    } else if (self->kind == BODY_PETAL && world_wind(sim) > 0) {
        const point wander = {slow_sine(sim, self, 2, 150), slow_sine(sim, self, 3, 90)};
        move_root(sim, self, plus((point){0, 0}, wander, WANDER * wind_share(sim) * STEP_SECONDS));
    }
}

static void move(world *sim, body *self, point wanted) {
    const point was = place_of(self);
    point velocity = {self->velocity[0], self->velocity[2]};
    velocity =
        at_most(point_between(velocity, wanted, self->held ? 1 : DRAG * STEP_SECONDS), FASTEST);
    point place = plus(was, velocity, STEP_SECONDS);
    const point strayed = plus(place, self->lily.root, -1);
    if (self->lily.slack >= 0 && !self->held) {
        const point taut = plus(self->lily.root, at_most(strayed, self->lily.slack), 1);
        place = point_between(place, taut, TAUT_PULL * STEP_SECONDS);
    }
    const double next[2] = {place.x, place.y};
    for (int32_t i = 0; i < 2; i++) {
        const int32_t axis = 2 * i;
        self->before[axis] = self->place[axis];
        self->place[axis] = next[i];
        self->velocity[axis] = i == 0 ? velocity.x : velocity.y;
    }
    if (self->held && distance_between(was, place) > 0.2 * STEP_SECONDS) {
        stir_stroke(sim, project(&sim->map, IN_POOL, IN_VIEW, was),
                    project(&sim->map, IN_POOL, IN_VIEW, place));
    }
}

/* Its stem joins it off its middle, so it swings as it is moved. */
static void turn(const world *sim, body *self, double pull) {
    const double vane = 0.07; /* turns for each unit that it moves sideways */
    lily *const plant = &self->lily;
    const point ahead = towards(plant->heading + plant->turned);
    const double sideways = ahead.x * self->velocity[2] - ahead.y * self->velocity[0];
    const double swung =
        SWING * (self->kind == BODY_PETAL ? 6 : 1) * wind_share(sim) * slow_sine(sim, self, 4, 23);
    plant->turned += (vane * sideways + (swung - plant->turned) * pull) * STEP_SECONDS;
}

void lily_step(world *sim, body *self) {
    lily *const plant = &self->lily;
    const double pull = sim->loop_steps > 0 ? LOOP_PULL : STEM_PULL;
    plant->turned_before = plant->turned;
    plant->sway = fmod(plant->sway + wind_share(sim) * STEP_SECONDS, SWAY_CYCLE);
    follow_land(sim, self);
    if (sim->loop_steps == 0 || self->held) {
        shift_root(sim, self);
    }
    if (sim->loop_steps == 0) {
        plant->drift =
            at_most(surface_drift(sim, place_of(self), plant->radius, plant->drift), FASTEST);
    } else { /* ripples repeat only to within their rounding, which would add up */
        plant->drift = (point){0, 0};
    }
    const point pushed = plus(nudges(sim, self), plant->drift, 1);
    const point goal = self->held ? plant->root : swayed_place(sim, self);
    move(sim, self,
         plus(self->held ? (point){0, 0} : pushed, plus(goal, place_of(self), -1),
              self->held ? CARRY_PULL : pull));
    turn(sim, self, pull);
}

void lily_jump(const world *sim, body *self) {
    const double stride = 0.1;
    const int32_t most_strides = 200; /* across the whole pool */
    for (int32_t i = 0; i < most_strides && length_of(way_to_goal(self)) > 0 &&
                        move_root(sim, self, at_most(way_to_goal(self), stride));
         i++) {
        self->place[0] = self->before[0] = self->lily.root.x;
        self->place[2] = self->before[2] = self->lily.root.y;
    }
}

bool lily_is_at_rest(const world *sim, const body *self) {
    const lily *const plant = &self->lily;
    const double slack = clumps_slack(sim, self, plant->root);
    const double speed =
        distance_between(place_of(self), (point){self->before[0], self->before[2]}) +
        fabs(plant->turned - plant->turned_before);
    return world_wind(sim) == 0 && speed < RESTING_SPEED * STEP_SECONDS &&
           plant->opacity == (slack >= 0) && !(self->held && length_of(way_to_goal(self)) > 0);
}

/* The swell's slope, less the waves that are too short to tip it. They are taken as plain sines,
 * since ripple_swell_sample's last bits differ from one system to another. */
static point swell_slope(const world *sim, point at, double radius) {
    const ripple_swell *const swell = settings_show_pool(&sim->settings) ? sim->swell : sim->breeze;
    const double seconds =
        ((double)world_step_in_loop(sim, sim->step) - 1 + world_blend(sim)) * STEP_SECONDS;
    point slope = {0, 0};
    for (int32_t i = 0; i < RIPPLE_SWELL_WAVES; i++) {
        const ripple_wave *const wave = ripple_swell_wave(swell, i);
        const point out = {at.x - wave->x, at.y - wave->z};
        const point along = wave->circular
                                ? plus((point){0, 0}, out, 1 / fmax(length_of(out), 1e-9))
                                : (point){wave->x, wave->z};
        const point from = wave->circular ? out : at;
        const double angle = wave->wavenumber * (along.x * from.x + along.y * from.y) +
                             wave->speed * seconds + wave->phase;
        const double span = wave->wavenumber * radius / 2;
        slope = plus(slope, along,
                     wave->amplitude * wave->wavenumber * sine_of_turns(angle / TAU + 0.25) /
                         (1 + span * span));
    }
    return plus((point){0, 0}, slope, ripple_swell_gust(swell, seconds));
}

static point ripples_slope(const world *sim, point at, double radius) {
    const double reach = radius / 2;
    double heights[4];
    for (int32_t i = 0; i < LENGTH_OF(heights); i++) {
        const point out = {(i == 0) - (i == 1), (i == 2) - (i == 3)};
        heights[i] = surface_ripples_at(sim, plus(at, out, reach), world_blend(sim)).height;
    }
    return (point){(heights[0] - heights[1]) / radius, (heights[2] - heights[3]) / radius};
}

figure lily_figure(const world *sim, const body *self) {
    const lily *const plant = &self->lily;
    const double blend = world_blend(sim);
    const point still =
        point_between((point){self->before[0], self->before[2]}, place_of(self), blend);
    const point swell = swell_slope(sim, still, plant->radius);
    const point rings = ripples_slope(sim, still, fmax(plant->radius, LEAST_REACH));
    const point at = plus(plus(still, swell, -SWELL_SURGE), rings, -RIPPLE_SURGE);
    const point ahead = towards(plant->heading + mixed(plant->turned_before, plant->turned, blend));
    return (figure){self->kind,
                    self->seed,
                    {plus(at, ahead, -plant->radius), plus(at, ahead, plant->radius)},
                    .joints = 2,
                    .width = 2 * plant->radius,
                    .tilt = plus(swell, rings, 1),
                    .sun = settings_sun(&sim->settings).around / 360 - 0.25 - plant->heading,
                    .opacity = plant->opacity};
}

int32_t lily_at(const world *sim, point at, point *offset) {
    const bodies *const all = &sim->bodies;
    const body *top = NULL;
    int32_t found = 0;
    int32_t number = 0;
    for (const body *each = all->items; each < all->items + all->count; each++) {
        number += body_is_rooted(each);
        if (body_is_rooted(each) && each->lily.opacity > 0 && (!top || each->kind >= top->kind) &&
            distance_between(at, place_of(each)) < PAD_FILL * each->lily.radius) {
            top = each;
            found = number;
            *offset = plus(place_of(each), at, -1);
        }
    }
    return found;
}
