/* Each source presses on the water at every step, by a sine of the step's number. */
#include "sources.h"

#include "common/numbers.h"
#include "core/exact.h"

static const double WAVE_SPEED = 0.7; /* cells a step */
static const double RADIUS_PER_WAVELENGTH = 0.25;
/* Pushes times the wavelength squared, so that long and short waves are equally tall. */
static const double POINT_PUSH = 60000;
static const double LINE_PUSH = 20000;
static const double CLASSIC_SHARE = 0.07;
static const double POINT_PULSE = 2600; /* heights */
static const double LINE_PULSE = 2600;
static const double PULSE_RADIUS = 8; /* cells; the grid would give a narrower one a tail */

static const range TRUE_WAVELENGTHS = {8, 22}; /* cells */
static const double LONGEST_WAVE = 60; /* the push of a longer one is mostly lost to rounding */
/* How far a wave's speed may be off before that is worth a warning. */
static const double MEASURED_ERROR = 0.03;
static const double SEEN_ERROR = 0.1;
/* The cells of a wave that the grid slows by about those shares. */
static const double MEASURED_IN_SHALLOWS = 7;
static const double SEEN_IN_SHALLOWS = 4;

static double cosine_of_turns(double turns) {
    return sine_of_turns(turns + 0.25);
}

/* The steps that a wave of this length takes to pass. */
static double wave_period(double wavelength, int32_t damping) {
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

double wave_frequency(double wavelength, int32_t damping) {
    return STEPS_PER_SECOND / wave_period(wavelength, damping);
}

double wave_length(double frequency, int32_t damping) {
    range cells = {4, LONGEST_WAVE};
    for (int32_t halving = 0; halving < 20; halving++) {
        const double middle = (cells.low + cells.high) / 2;
        *(wave_frequency(middle, damping) > frequency ? &cells.low : &cells.high) = middle;
    }
    return round(cells.low * 1000) / 1000;
}

void source_ends(const world *sim, const piece *source, point ends[2]) {
    ends[0] = project(&sim->map, IN_STAGE, IN_CELLS, source->from);
    ends[1] = project(&sim->map, IN_STAGE, IN_CELLS, source->to);
    const double length = distance_between(ends[0], ends[1]);
    if (source->speed > 0 && length > 0) {
        const double trips =
            (double)sim->step / world_fitted_period(sim, 2 * length / (source->speed * WAVE_SPEED));
        ends[0] = ends[1] =
            point_between(ends[0], ends[1], 1 - fabs(2 * (trips - floor(trips)) - 1));
    }
}

/* By the first height if it is a point, and the second if it is a line. */
static void press(world *sim, const piece *source, double radius, range heights, double per,
                  double share) {
    point ends[2];
    source_ends(sim, source, ends);
    const double length = distance_between(ends[0], ends[1]);
    const double push = mixed(heights.low, heights.high, length / (length + radius / 8)) / per *
                        sim->settings.amplitude;
    ripple_field_press(
        sim->field, (float)ends[0].x, (float)ends[0].y, (float)ends[1].x, (float)ends[1].y,
        (float)radius,
        (float)(push * (sim->settings.look == LOOK_CLASSIC ? CLASSIC_SHARE : 1) * share));
}

void sources_step(world *sim) {
    const apparatus *const all = &sim->apparatus;
    for (int32_t i = 0; i < all->count && sim->settings.waves_sent == SENT_STEADY; i++) {
        const piece *const source = &all->items[i];
        if (source->kind == EVENT_SOURCE) {
            const double cells = source->wavelength;
            const double period =
                world_fitted_period(sim, wave_period(cells, sim->settings.damping));
            press(sim, source, cells * RADIUS_PER_WAVELENGTH, (range){POINT_PUSH, LINE_PUSH},
                  cells * cells, sine_of_turns((double)sim->step / period + source->phase / 360));
        }
    }
}

/* The bump is put into both sets of heights, by swapping them, so that it starts at rest. One that
 * started in motion would leave the water raised behind it. It stands in a hollow of its own
 * volume, since the long waves in a bare bump would fall behind it as a wake. */
void sources_pulse(world *sim) {
    const apparatus *const all = &sim->apparatus;
    for (int32_t set = 0; set < 2; set++) {
        for (int32_t i = 0; i < all->count; i++) {
            const piece *const source = &all->items[i];
            if (source->kind == EVENT_SOURCE) {
                const double sign = cosine_of_turns(source->phase / 360) < 0 ? -1 : 1;
                press(sim, source, 2 * PULSE_RADIUS, (range){POINT_PULSE / 4, LINE_PULSE / 2}, 1,
                      -sign);
                press(sim, source, PULSE_RADIUS, (range){POINT_PULSE, LINE_PULSE}, 1, sign);
            }
        }
        ripple_field_load(sim->field, ripple_field_previous_heights(sim->field),
                          ripple_field_heights(sim->field));
    }
}

bool sources_run(const world *sim) {
    return sim->settings.waves_sent == SENT_STEADY &&
           apparatus_newest(&sim->apparatus, EVENT_SOURCE);
}

/* The lowest share of their speed that waves keep anywhere, but where they cannot travel at all. */
static double slowest_share(const world *sim) {
    const size_t count = (size_t)sim->map.cells.width * (size_t)sim->map.cells.height;
    uint8_t below = UINT8_MAX - 1; /* one less, so that 0 wraps to the top */
    for (size_t i = 0; sim->depth_cells && i < count; i++) {
        const uint8_t each = (uint8_t)(sim->depth_cells[i] - 1);
        below = each < below ? each : below;
    }
    return (below + 1.0) / UINT8_MAX;
}

static bool doubt_wave(const world *sim, double wavelength, double slowest, problem *said) {
    const int32_t damping = sim->settings.damping;
    const double hertz = wave_frequency(wavelength, damping);
    const double error = wavelength / wave_period(wavelength, damping) / WAVE_SPEED - 1;
    const bool is_measured = apparatus_has_meter(&sim->apparatus);
    if (wavelength > LONGEST_WAVE) {
        problem_describe(said, "a wavelength of %g cells makes almost no wave; give %g to %g",
                         wavelength, TRUE_WAVELENGTHS.low, TRUE_WAVELENGTHS.high);
        return true;
    }
    if (fabs(error) > (is_measured ? MEASURED_ERROR : SEEN_ERROR)) {
        problem_describe(
            said,
            "at damping %d, waves of %.1f Hz (%.3g cells) travel %.0f%% too %s; they keep "
            "true speed from %d to %d Hz at damping %d, which is the longest Fade",
            damping, hertz, wavelength, 100 * fabs(error), error > 0 ? "fast" : "slowly",
            LOWEST_HERTZ, HIGHEST_HERTZ, TRUE_DAMPING);
        return true;
    }
    const double shortest = is_measured ? MEASURED_IN_SHALLOWS : SEEN_IN_SHALLOWS;
    problem_describe(said,
                     "waves of %.1f Hz grow too short in shallows of %.0f%% speed, and travel too "
                     "slowly there; use under %.1f Hz, or faster shallows",
                     hertz, 100 * slowest, hertz * wavelength * slowest / shortest);
    return slowest < 1 && wavelength * slowest < shortest;
}

bool sources_doubt(const world *sim, problem *said) {
    const apparatus *const all = &sim->apparatus;
    if (settings_have_lake(&sim->settings)) {
        problem_describe(said, "a lake has no straight walls, shallows, meters or high contrast; "
                               "they are for water that is seen from above");
        return apparatus_count(all, EVENT_SOURCE) < all->count || sim->shore.depth.levels ||
               sim->settings.contrast;
    }
    if (apparatus_has_meter(all) &&
        (sim->settings.look == LOOK_CLASSIC || sim->map.perspective > 0)) {
        problem_describe(
            said,
            "%s lays other water under the apparatus, so lengths, angles and readings change; "
            "measure in the water look, with no tilt",
            sim->settings.look == LOOK_CLASSIC ? "the classic look" : "a tilt");
        return true;
    }
    const double slowest = sources_run(sim) ? slowest_share(sim) : 1;
    for (int32_t i = 0; i < all->count && sim->settings.waves_sent == SENT_STEADY; i++) {
        if (all->items[i].kind == EVENT_SOURCE &&
            doubt_wave(sim, all->items[i].wavelength, slowest, said)) {
            return true;
        }
    }
    return false;
}
