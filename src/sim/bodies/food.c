/* A handful patters down over a moment. Each morsel skids outward, and then drifts with the breeze
 * and the ripples, round the pads. */
#include "food.h"

#include "common/numbers.h"
#include "core/exact.h"
#include "habitat.h"
#include "roster.h"
#include "sim/rain.h"
#include "sim/surface.h"

enum {
    HANDFUL = 12
};

/* Lengths are in the pool's units, and times in seconds. */
static const double STEP_SECONDS = 1.0 / STEPS_PER_SECOND;
static const double RADIUS = 0.05;
static const double SPREAD = 0.75;
static const double PATTER = 0.35;
static const range FLOATS = {24, 34};
static const double SINKING = 5;
static const double SWALLOWING = 0.15;
static const double DRAG = 1.2;         /* the share of its speed lost in a second */
static const double BREEZE_SPEED = 0.1; /* in a full breeze */
static const double FELT_RADIUS = 0.3;  /* it feels ripples this far off, or it would jitter */
static const double PAD_PUSH = 2;       /* units a second, for each that it lies within a rim */

static void ring(world *sim, point at, float cells, float strength) {
    const point cell = project(&sim->map, IN_POOL, IN_CELLS, at);
    ripple_field_splash(sim->field, (float)cell.x, (float)cell.y, cells, strength);
}

static point round_by(double turns) {
    return (point){sine_of_turns(turns + 0.25), sine_of_turns(turns)};
}

void food_scatter(world *sim, point at) {
    const chart *const water = &habitat_follow(sim)->water;
    const point centre = project(&sim->map, IN_VIEW, IN_POOL, at);
    uint64_t random = habitat_random(sim, bodies_seed(sim, BODY_FOOD, sim->bodies.count));
    for (int32_t i = 0; i < HANDFUL; i++) {
        const point way = round_by(rain_chance(&random));
        const double far = SPREAD * sqrt(rain_chance(&random));
        body added = {BODY_FOOD, .seed = (uint32_t)(rain_chance(&random) * 0x1p32)};
        added.morsel.at = added.morsel.before = moved(centre, way, far);
        added.morsel.velocity = moved((point){0, 0}, way, 0.5 * far);
        added.morsel.age = -STEP_SECONDS - PATTER * i / HANDFUL;
        added.morsel.lasts = mixed(FLOATS.low, FLOATS.high, rain_chance(&random));
        if (chart_clearance(water, added.morsel.at) > RADIUS) {
            bodies_add(sim, added);
        }
    }
}

void food_take(world *sim, body *self, point mouth) {
    self->morsel.eaten = STEP_SECONDS / SWALLOWING;
    self->morsel.velocity = moved((point){0, 0}, moved(mouth, self->morsel.at, -1), 1 / SWALLOWING);
    ring(sim, mouth, 3.6F, 0.32F);
}

/* It slides off a pad that it falls on, and one that moves sweeps it along. */
static void keep_off_pads(const world *sim, morsel *self) {
    const bodies *const all = &sim->bodies;
    for (const body *each = all->items; each < all->items + all->count; each++) {
        if (each->kind != BODY_PAD || each->lily.opacity == 0) {
            continue;
        }
        const point away = moved(self->at, (point){each->place[0], each->place[2]}, -1);
        const double within = PAD_FILL * each->lily.radius + RADIUS - sqrt(dot(away, away));
        if (within > 0) {
            const point out = direction_of(away);
            self->velocity =
                moved(self->velocity, out, fmax(PAD_PUSH * within - dot(self->velocity, out), 0));
        }
    }
}

static void drift(const world *sim, const chart *water, morsel *self) {
    const point wind = moved((point){0, 0}, round_by(sim->settings.wind / 360 - 0.25),
                             BREEZE_SPEED * world_wind(sim));
    self->velocity = point_between(self->velocity, wind, DRAG * STEP_SECONDS);
    self->velocity =
        moved(self->velocity, surface_drift(sim, self->at, FELT_RADIUS, (point){0, 0}), 1);
    keep_off_pads(sim, self);
    if (chart_clearance(water, self->at) < 2 * RADIUS) {
        const point offshore = chart_offshore(water, self->at);
        self->velocity = moved(self->velocity, offshore, fmax(-dot(self->velocity, offshore), 0));
    }
}

void food_step(world *sim, body *self) {
    const chart *const water = &sim->habitat->water;
    morsel *const food = &self->morsel;
    const bool was_in_air = food->age < 0;
    food->age += STEP_SECONDS;
    food->before = food->at;
    if (food->age < 0) {
        return;
    }
    if (was_in_air) {
        ring(sim, food->at, 2.8F, 0.1F);
    }
    if (food->eaten > 0) {
        food->eaten += STEP_SECONDS / SWALLOWING;
    } else {
        drift(sim, water, food);
    }
    food->at = moved(food->at, food->velocity, STEP_SECONDS);
    self->is_gone = food->eaten >= 1 || food->age > food->lasts + SINKING ||
                    chart_clearance(water, food->at) < 0;
}

figure food_figure(const world *sim, const body *self) {
    const morsel *const food = &self->morsel;
    const double blend = world_blend(sim);
    const double sunk =
        clamped((food->age - (1 - blend) * STEP_SECONDS - food->lasts) / SINKING, 0, 1);
    const point at = point_between(food->before, food->at, blend);
    const point way = round_by(self->seed % 64 / 64.0);
    return (figure){BODY_FOOD,
                    self->seed,
                    {moved(at, way, -RADIUS), moved(at, way, RADIUS)},
                    .joints = 2,
                    .width = 2 * RADIUS,
                    .depth = FISH_DEEPEST * sunk,
                    .opacity = food->age < 0 ? 0 : eased(2 - 2 * sunk) * eased(1 - food->eaten)};
}
