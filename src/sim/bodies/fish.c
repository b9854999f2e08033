/* will.c chooses where a fish goes, and swim.c how it moves. Here a move is allowed only if it
 * keeps clear of land and of other fish, so that holds whatever they choose. In a loop, circuit.c
 * takes the place of all three. */
#include "fish.h"

#include "common/numbers.h"
#include "core/exact.h"
#include "habitat.h"
#include "roster.h"
#include "sim/rain.h"
#include "swim.h"

enum {
    PLACE_TRIES = 300,
    PLACES_COMPARED = 6
};

_Static_assert((int)POSE_JOINTS == (int)MOST_JOINTS, "a figure holds a pose's spine");

static const double STEP_SECONDS = 1.0 / STEPS_PER_SECOND;
static const double GRAZE = 0.02;    /* lengths of its hull that new land may take */
static const double GROWTH = 0.0004; /* of its length in a step, as the water gets less crowded */
static const double FADE_SECONDS = 0.7;
static const double STUCK_SECONDS = 10; /* after which it fades, to come back somewhere else */
static const double FRIGHT_SECONDS = 1.7;
static const double STARTLE_REACH = 1.7; /* lengths, for a click and a fish of middling nerve */

/* The field carries only short waves, so a wake is a vibration, as the ball's is. */
static const double WAKE_DEPTH = 0.24; /* any deeper, it leaves none */
static const double WAKE_STEPS = 14;
static const double WAKE_RADIUS = 4.5; /* cells */
static const double WAKE_PUSH = 210;   /* at a length a second */

body fish_launch(const world *sim, int32_t number) {
    return (body){BODY_FISH, .seed = bodies_seed(sim, BODY_FISH, number)};
}

static double length_for(const world *sim, const body *self) {
    return habitat_fish_length(sim) * temper_of(self->seed).size;
}

static bool meets_another(const world *sim, const body *self, const hull *at) {
    const bodies *const all = &sim->bodies;
    for (const body *each = all->items; each < all->items + all->count; each++) {
        if (each != self && is_swimming(each) && hulls_meet(at, &each->fish.hull, 0)) {
            return true;
        }
    }
    return false;
}

static double nearest_fish(const world *sim, const body *self, point at) {
    const bodies *const all = &sim->bodies;
    double nearest = INFINITY;
    for (const body *each = all->items; each < all->items + all->count; each++) {
        if (each != self && is_swimming(each)) {
            nearest = fmin(nearest, distance_between(at, each->fish.now.at));
        }
    }
    return nearest;
}

/* Best away from the others, and not about to swim out of sight. */
static double liking_for_start(const world *sim, const body *self, const pose *tried) {
    const point ahead =
        crop_to_frame(sim->habitat->water.sight, moved(tried->at, tried->heading, tried->length));
    const double outside = fmax(fmax(fabs(ahead.x - 0.5), fabs(ahead.y - 0.5)) - 0.4, 0);
    return fmin(nearest_fish(sim, self, tried->at) / tried->length, 1.2) - 4 * outside;
}

/* Under way, and somewhere in sight. */
static pose pose_by_chance(const world *sim, const body *self, uint64_t *random) {
    const chart *const water = &sim->habitat->water;
    pose made = {.length = length_for(sim, self), .fins = 0.4};
    const double turns = rain_chance(random);
    made.heading = direction_of((point){sine_of_turns(turns + 0.25), sine_of_turns(turns)});
    made.at = moved(point_between(water->sight.centre, chart_anywhere(water, random), 0.9),
                    made.heading, 0.25 * made.length);
    made.depth = mixed(FISH_HIGHEST, 0.75, rain_chance(random));
    const double side = rain_chance(random) < 0.5 ? -1 : 1;
    made.bends[0] = side * mixed(0.6, 1.5, rain_chance(random));
    made.bends[1] = side * mixed(-0.6, 1.5, rain_chance(random));
    made.phase = rain_chance(random);
    made.sweep = mixed(0.45, 1, rain_chance(random));
    return made;
}

/* A new fish goes far from the others, and one that must move goes near where it was. */
static void place(const world *sim, body *self, bool is_new) {
    uint64_t random = habitat_random(sim, ~self->seed);
    const point was = self->fish.now.at;
    fish best = {.now = {was, {1, 0}, length_for(sim, self), .depth = 0.5}, .presence = -1};
    double most = -INFINITY;
    const hull ball = habitat_ball(sim);
    for (int32_t try = 0, found = 0; try < PLACE_TRIES && found < PLACES_COMPARED; try++) {
        const pose tried = pose_by_chance(sim, self, &random);
        const hull room = pose_hull(&tried);
        point away;
        if (chart_room(&sim->habitat->water, &room) > 0.05 * tried.length &&
            (ball.radius == 0 || hull_gap(&room, &ball, 0, &away) == 0) &&
            !meets_another(sim, self, &room)) {
            const double liking =
                is_new ? liking_for_start(sim, self, &tried) : -distance_between(tried.at, was);
            if (liking > most) {
                most = liking;
                best = (fish){.now = tried, .hull = room, .presence = is_new || sim->time == 0};
            }
            found++;
        }
    }
    best.before = best.now;
    best.speed = temper_of(self->seed).vigour * mixed(0.7, 1.1, best.now.phase);
    best.turn = 0.3 * best.now.bends[0];
    best.beats = best.now.sweep > 0.6;
    self->fish = best;
}

/* A long loop holds several laps. */
static double lap_steps(const world *sim) {
    return world_fitted_period(sim, 1.1 * CIRCUIT_SECONDS * STEPS_PER_SECOND);
}

static pose pose_in_loop(const world *sim, const circuit *route, int64_t step) {
    return circuit_pose(route, (double)world_step_in_loop(sim, step) / lap_steps(sim));
}

static void follow_circuit(const world *sim, body *self) {
    int32_t number = 0;
    for (const body *each = sim->bodies.items; each < self; each++) {
        number += each->kind == BODY_FISH;
    }
    const circuit *const route = &sim->habitat->circuits[smaller(number, MOST_FISH - 1)];
    self->fish =
        (fish){pose_in_loop(sim, route, sim->step), pose_in_loop(sim, route, sim->step - 1),
               .presence = route->has_room ? 1 : -1};
}

static void plan_loop(world *sim) {
    habitat *const home = sim->habitat;
    const bodies *const all = &sim->bodies;
    int32_t count = 0;
    for (int32_t i = 0; i < all->count && count < MOST_FISH; i++) {
        if (all->items[i].kind == BODY_FISH) {
            home->circuits[count++].length = length_for(sim, &all->items[i]);
        }
    }
    if (count > 0 && (home->planned != count || home->planned_steps != sim->loop_steps)) {
        const hull ball = habitat_ball(sim);
        circuits_plan(home->circuits, count, &home->water, &ball, lap_steps(sim) / STEPS_PER_SECOND,
                      (uint64_t)sim->settings.seed);
        home->planned = count;
        home->planned_steps = sim->loop_steps;
    }
}

static void settle(const world *sim, body *self) {
    fish *const koi = &self->fish;
    if (sim->loop_steps > 0) {
        follow_circuit(sim, self);
    } else if (!(koi->now.length > 0)) {
        place(sim, self, true);
    } else if (is_swimming(self) &&
               chart_room(&sim->habitat->water, &koi->hull) < -GRAZE * koi->now.length) {
        place(sim, self, false);
    }
}

void fish_settle(world *sim) {
    bodies *const all = &sim->bodies;
    if (bodies_find(all, BODY_FISH) < 0 && bodies_find(all, BODY_FOOD) < 0) {
        return;
    }
    habitat_follow(sim);
    if (sim->loop_steps > 0) {
        plan_loop(sim);
    }
    for (body *each = all->items; each < all->items + all->count; each++) {
        if (each->kind == BODY_FISH) {
            settle(sim, each);
        }
    }
}

static bool try_pose(const world *sim, body *self, const pose *next) {
    const chart *const water = &sim->habitat->water;
    const hull room = pose_hull(next);
    const double spare = chart_room(water, &room);
    if ((spare < 0 && spare < chart_room(water, &self->fish.hull)) ||
        meets_another(sim, self, &room)) {
        return false;
    }
    self->fish.now = *next;
    self->fish.hull = room;
    return true;
}

/* Shifted and swung away from any land that it touches, so that it slips along a bank. */
static pose fended_off(const chart *water, pose tried) {
    for (int32_t round = 0; round < 2 * HULL_DISCS; round++) {
        const hull room = pose_hull(&tried);
        const point disc = room.discs[round % HULL_DISCS];
        const double overlap = room.radius - chart_clearance(water, disc);
        if (overlap > 0) {
            const double push = fmin(1.2 * overlap / tried.length + 0.0002, 0.004);
            const point offshore = chart_offshore(water, disc);
            const point arm = moved(disc, tried.at, -1);
            tried.at = moved(tried.at, offshore, push * tried.length);
            tried.heading = turned(tried.heading, 3 * push * cross(arm, offshore) / tried.length);
        }
    }
    return tried;
}

/* If the whole move is barred, it tries less and less of it. */
static void move(const world *sim, body *self, pose next) {
    fish *const koi = &self->fish;
    pose still = koi->now;
    still.phase = next.phase;
    still.sweep = next.sweep;
    still.fins = next.fins;
    pose level = next;
    level.depth = still.depth;
    if (try_pose(sim, self, &next) || try_pose(sim, self, &level)) {
        koi->blocked = fmax(koi->blocked - 3 * STEP_SECONDS, 0);
        return;
    }
    const pose slipping = fended_off(&sim->habitat->water, level);
    if (try_pose(sim, self, &slipping)) {
        koi->patience = fmin(koi->patience, 1);
        return;
    }
    koi->blocked += STEP_SECONDS;
    koi->patience = fmin(koi->patience, 0.4);
    koi->speed *= 0.93;
    pose turning = next;
    turning.at = moved(still.at, koi->slide, still.length * STEP_SECONDS);
    pose stiff = still;
    stiff.heading = next.heading;
    stiff = fended_off(&sim->habitat->water, stiff);
    pose sliding = still;
    sliding.at = turning.at;
    pose climbing = still;
    climbing.depth = next.depth;
    const pose parts[] = {turning, stiff, sliding, climbing};
    koi->now = still;
    for (int32_t i = 0; i < LENGTH_OF(parts); i++) {
        if (try_pose(sim, self, &parts[i])) {
            return;
        }
    }
}

static void swim_freely(world *sim, body *self) {
    fish *const koi = &self->fish;
    koi->before = koi->now = pose_tamed(koi->now);
    koi->patience -= STEP_SECONDS;
    koi->chewing = fmax(koi->chewing - STEP_SECONDS, 0);
    koi->fright = clamped(koi->fright - STEP_SECONDS / FRIGHT_SECONDS, 0, 1);
    pose next = swim(koi, will_of(sim, self));
    next.length *= clamped(length_for(sim, self) / next.length, 1 - 8 * GROWTH, 1 + GROWTH);
    move(sim, self, next);
    const double fading = koi->blocked > STUCK_SECONDS ? -1 : 1;
    koi->presence = fmin(koi->presence + fading * STEP_SECONDS / FADE_SECONDS, 1);
}

static void press(world *sim, point in_pool, double push) {
    const point cell = project(&sim->map, IN_POOL, IN_CELLS, in_pool);
    ripple_field_press(sim->field, (float)cell.x, (float)cell.y, (float)cell.x, (float)cell.y,
                       (float)WAKE_RADIUS, (float)push);
}

/* Its back parts the water, and its tail stirs it at each stroke. */
static void leave_wake(world *sim, const body *self) {
    const pose *const now = &self->fish.now;
    const double nearness = eased((WAKE_DEPTH - now->depth) / (WAKE_DEPTH - FISH_HIGHEST));
    if (nearness <= 0) {
        return;
    }
    const double speed =
        fmin(distance_between(now->at, self->fish.before.at) / now->length / STEP_SECONDS, 1.5);
    const double turns =
        (double)world_step_in_loop(sim, sim->step) / world_fitted_period(sim, WAKE_STEPS);
    const double push =
        WAKE_PUSH * speed * nearness * sine_of_turns(turns + self->seed % 16 / 16.0);
    const double stroke = now->sweep * sine_of_turns(now->phase + 0.3);
    point spine[POSE_JOINTS];
    pose_spine(now, spine);
    press(sim, spine[2], 0.6 * push);
    press(sim, spine[POSE_JOINTS - 3], 1.5 * push * stroke * stroke);
}

void fish_step(world *sim, body *self) {
    if (sim->loop_steps > 0) {
        follow_circuit(sim, self);
    } else if (is_swimming(self)) {
        swim_freely(sim, self);
    } else if ((sim->step + self->seed) % STEPS_PER_SECOND == 0) {
        place(sim, self, false);
    }
    if (is_swimming(self)) {
        leave_wake(sim, self);
    }
}

void fish_startle(world *sim, point at, double strength) {
    bodies *const all = &sim->bodies;
    for (body *each = all->items; each < all->items + all->count; each++) {
        if (!is_swimming(each) || sim->loop_steps > 0) {
            continue;
        }
        fish *const koi = &each->fish;
        const double reach = STARTLE_REACH * strength * koi->now.length *
                             mixed(1.25, 0.85, temper_of(each->seed).nerve);
        const double fright = fmin(1.6 * (1 - distance_between(at, koi->now.at) / reach), 1);
        if (fright > koi->fright && chart_is_open(&sim->habitat->water, koi->now.at, at, 0)) {
            koi->fright = fright;
            koi->escape = direction_of(
                moved(direction_of(moved(koi->now.at, at, -1)), koi->now.heading, 0.4));
            koi->patience = fright * FRIGHT_SECONDS * 0.7;
        }
    }
}

figure fish_figure(const world *sim, const body *self) {
    const fish *const koi = &self->fish;
    const pose now = pose_tamed(pose_between(&koi->before, &koi->now, world_blend(sim)));
    figure shown = {BODY_FISH,
                    self->seed,
                    .joints = MOST_JOINTS,
                    .width = now.length / FISH_ASPECT,
                    .depth = now.depth,
                    .fins = now.fins,
                    .opacity = eased(koi->presence)};
    pose_spine(&now, shown.spine);
    return shown;
}
