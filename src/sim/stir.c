/* The water look splashes, and the classic one presses once. */
#include "stir.h"

#include "common/numbers.h"
#include "rain.h"

/* Radii are in cells, at a drop size of 1. */
static const double SPLASH_RADIUS = 4.5;
static const double WAKE_RADIUS = 4;
static const double WAKE_STRENGTH = 0.22;
static const double CLASSIC_RADIUS = 6;
static const double CLASSIC_HEIGHT = -500;
static const double CLASSIC_WAKE = 0.3; /* of that height */
/* Its rain is finer and lighter. Wide, deep drops would drown the picture, and would keep the
 * step's rounding from dying away, which a loop needs to close exactly. */
static const double CLASSIC_RAIN_SIZE = 0.5;
static const double CLASSIC_RAIN_STRENGTH = 0.4;

static void drop_on_cell(world *sim, point cell, double size, double strength) {
    const double scale = size * sim->settings.drop_size;
    if (sim->settings.look == LOOK_CLASSIC) {
        ripple_field_press(sim->field, (float)cell.x, (float)cell.y, (float)cell.x, (float)cell.y,
                           (float)(CLASSIC_RADIUS * scale), (float)(CLASSIC_HEIGHT * strength));
    } else {
        ripple_field_splash(sim->field, (float)cell.x, (float)cell.y,
                            (float)(SPLASH_RADIUS * scale), (float)strength);
    }
}

void stir_drop(world *sim, point at) {
    drop_on_cell(sim, grid_position(&sim->settings, sim->grid.cells, at), 1, 1);
}

void stir_stroke(world *sim, point from, point to) {
    const settings *const all = &sim->settings;
    const point start = grid_position(all, sim->grid.cells, from);
    const point end = grid_position(all, sim->grid.cells, to);
    const bool classic = all->look == LOOK_CLASSIC;
    const double radius = (classic ? CLASSIC_RADIUS : WAKE_RADIUS) * all->drop_size;
    const double dx = end.x - start.x;
    const double dy = end.y - start.y;
    /* Short strokes overlap, so they press less: a wake is the same at any rate of mouse reports.
     */
    const double length = sqrt(dx * dx + dy * dy);
    const double share = length / (length + radius);
    if (classic) {
        ripple_field_press(sim->field, (float)start.x, (float)start.y, (float)end.x, (float)end.y,
                           (float)radius, (float)(CLASSIC_HEIGHT * CLASSIC_WAKE * share));
    } else {
        ripple_field_stroke(sim->field, (float)start.x, (float)start.y, (float)end.x, (float)end.y,
                            (float)radius, (float)(WAKE_STRENGTH * share));
    }
}

void stir_rain(world *sim) {
    const int64_t step = sim->loop_steps > 0 ? sim->step % sim->loop_steps : sim->step;
    const extent cells = sim->grid.cells;
    rainfall rain = rain_of((uint64_t)sim->settings.seed << 33 ^ (uint64_t)step,
                            sim->settings.rain / STEPS_PER_SECOND);
    const bool classic = sim->settings.look == LOOK_CLASSIC;
    for (raindrop drop; rain_next(&rain, &drop);) {
        drop_on_cell(sim, (point){drop.x * cells.width, drop.y * cells.height},
                     drop.size * (classic ? CLASSIC_RAIN_SIZE : 1),
                     drop.strength * (classic ? CLASSIC_RAIN_STRENGTH : 1));
    }
}
