/* Each source presses on the water at every step, by a sine of the step's number. */
#include "sources.h"

#include "common/numbers.h"
#include "core/exact.h"
#include "stage.h"

static const double WAVE_SPEED = 0.7; /* cells a step */
static const double RADIUS_PER_WAVELENGTH = 0.25;
/* Pushes times the wavelength squared, so that long and short waves are equally tall. */
static const double POINT_PUSH = 60000;
static const double LINE_PUSH = 20000;
static const double CLASSIC_SHARE = 0.07;

static double cosine_of_turns(double turns) {
    return sine_of_turns(turns + 0.25);
}

double wave_period(double wavelength, int32_t damping) {
    /* The step's own law, for a wave halfway between an axis and a diagonal, is
     * cos(w) = sqrt(kept) (cos(kx) + cos(ky)) / 2. Halving finds w without libm's rounding. */
    const double kept = 1 - 1.0 / (1 << damping);
    const double goal =
        sqrt(kept) * (cosine_of_turns(0.9239 / wavelength) + cosine_of_turns(0.3827 / wavelength)) /
        2;
    range turns = {0, 0.5};
    for (int32_t halving = 0; halving < 30; halving++) {
        const double middle = (turns.low + turns.high) / 2;
        *(cosine_of_turns(middle) > goal ? &turns.low : &turns.high) = middle;
    }
    return 1 / turns.high;
}

static void oscillate(world *sim, const source *given) {
    const settings *const all = &sim->settings;
    point from = stage_position(sim, given->from);
    point to = stage_position(sim, given->to);
    const double length = distance_to_line(from, to, to);
    const double step = (double)sim->step;
    if (given->speed > 0 && length > 0) {
        const double trips =
            step / world_fitted_period(sim, 2 * length / (given->speed * WAVE_SPEED));
        const double share = 1 - fabs(2 * (trips - floor(trips)) - 1);
        from = to = (point){mixed(from.x, to.x, share), mixed(from.y, to.y, share)};
    }
    const double radius = given->wavelength * RADIUS_PER_WAVELENGTH;
    const double lineness = given->speed > 0 ? 0 : length / (length + radius / 8);
    const double push =
        mixed(POINT_PUSH, LINE_PUSH, lineness) / (given->wavelength * given->wavelength);
    const double period = world_fitted_period(sim, wave_period(given->wavelength, all->damping));
    ripple_field_press(sim->field, (float)from.x, (float)from.y, (float)to.x, (float)to.y,
                       (float)radius,
                       (float)(push * (all->look == LOOK_CLASSIC ? CLASSIC_SHARE : 1) *
                               sine_of_turns(step / period)));
}

void sources_step(world *sim) {
    for (int32_t i = 0; i < sim->sources.count; i++) {
        oscillate(sim, &sim->sources.items[i]);
    }
}

value source_as_value(source given) {
    return (value){
        {given.from.x, given.from.y, given.to.x, given.to.y, given.wavelength, given.speed}};
}

void sources_note(timeline *events, const source_list *list) {
    timeline_note(events, EVENT_NO_SOURCES, (value){{0}});
    for (int32_t i = 0; i < list->count; i++) {
        timeline_note(events, EVENT_SOURCE, source_as_value(list->items[i]));
    }
}

source source_of_value(value given) {
    const double *const part = given.part;
    return (source){{part[0], part[1]}, {part[2], part[3]}, part[4], part[5]};
}
