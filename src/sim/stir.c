/* In the water look a drop is a splash, which bobs for a while. In the classic look it is one push.
 */
#include "stir.h"

#include "bodies/fish.h"
#include "common/numbers.h"
#include "ground.h"

/* Radii are in cells, at a drop size of 1. */
static const double SPLASH_RADIUS = 4.5;
static const double WAKE_RADIUS = 4;
static const double WAKE_STRENGTH = 0.22;
static const double STROKE_STARTLE = 0.6; /* of a click's */
static const double CLASSIC_RADIUS = 6;
static const double CLASSIC_HEIGHT = -500;
static const double CLASSIC_WAKE = 0.3; /* of that height */
/* The classic look's rain is finer and lighter. Wide, deep drops would hide the picture. They would
 * also keep the step's rounding errors from dying away, and a loop would not close exactly. */
static const double CLASSIC_RAIN_SIZE = 0.5;
static const double CLASSIC_RAIN_STRENGTH = 0.4;

/* Far drops on a lake are larger, since the few rows of pixels there can show only long waves. */
static const double LAKE_SIZES[2] = {1.4, 0.7}; /* at the far edge, and at the eye's feet */

static double size_at(const world *sim, point cell) {
    const double lake = mixed(LAKE_SIZES[0], LAKE_SIZES[1], cell.y / sim->map.cells.height);
    return sim->settings.drop_size * (sim->map.is_lake ? lake : 1);
}

/* Along a line of cells. A strength of 1 is a click's. */
static void disturb(world *sim, point from, point to, double radius, double strength) {
    const bool classic = sim->settings.look == LOOK_CLASSIC;
    (classic ? ripple_field_press : ripple_field_stroke)(
        sim->field, (float)from.x, (float)from.y, (float)to.x, (float)to.y, (float)radius,
        (float)(classic ? CLASSIC_HEIGHT * strength : strength));
}

static void drop_on_cell(world *sim, point cell, double size, double strength) {
    const double radius = sim->settings.look == LOOK_CLASSIC ? CLASSIC_RADIUS : SPLASH_RADIUS;
    disturb(sim, cell, cell, radius * (size * size_at(sim, cell)), strength);
}

/* On the bank, land and the waves behind it move apart, so only the pointer knows what it is on. */
static bool misses_water(const world *sim, point at) {
    return settings_show_bank(&sim->settings) ? at.y < projection_horizon(&sim->map)
                                              : ground_is_dry(sim, at);
}

void stir_drop(world *sim, point at) {
    if (!misses_water(sim, at)) {
        drop_on_cell(sim, project(&sim->map, IN_VIEW, IN_CELLS, at), 1, 1);
        fish_startle(sim, project(&sim->map, IN_VIEW, IN_POOL, at), sqrt(sim->settings.drop_size));
    }
}

void stir_stroke(world *sim, point from, point to) {
    if (misses_water(sim, from) || misses_water(sim, to)) {
        return;
    }
    const point start = project(&sim->map, IN_VIEW, IN_CELLS, from);
    const point end = project(&sim->map, IN_VIEW, IN_CELLS, to);
    const bool classic = sim->settings.look == LOOK_CLASSIC;
    const double radius = (classic ? CLASSIC_RADIUS : WAKE_RADIUS) * size_at(sim, end);
    /* Short strokes overlap, so each presses less, and the mouse's rate does not matter. */
    const double length = distance_between(start, end);
    const double share = length / (length + radius);
    disturb(sim, start, end, radius, (classic ? CLASSIC_WAKE : WAKE_STRENGTH) * share);
    fish_startle(sim, project(&sim->map, IN_VIEW, IN_POOL, to), STROKE_STARTLE);
}

/* More of a lake's rain is far off, as more of its water is. */
static point cell_of_rain(const world *sim, const raindrop *drop) {
    if (sim->map.is_lake) {
        return project(
            &sim->map, IN_FRAME, IN_CELLS,
            (point){drop->x, mixed(fmax(sim->map.horizon, 0), 1, drop->y * sqrt(drop->y))});
    }
    return (point){drop->x * sim->map.cells.width, drop->y * sim->map.cells.height};
}

rainfall stir_rainfall(const world *sim, int64_t step) {
    return rain_of((uint64_t)sim->settings.seed << 33 ^ (uint64_t)world_step_in_loop(sim, step),
                   sim->settings.rain / STEPS_PER_SECOND);
}

void stir_rain(world *sim) {
    rainfall rain = stir_rainfall(sim, sim->step);
    const bool classic = sim->settings.look == LOOK_CLASSIC;
    for (raindrop drop; rain_next(&rain, &drop);) {
        drop_on_cell(sim, cell_of_rain(sim, &drop), drop.size * (classic ? CLASSIC_RAIN_SIZE : 1),
                     drop.strength * (classic ? CLASSIC_RAIN_STRENGTH : 1));
    }
}
