/* Each check describes its warning, and returns whether it applies. */
#include "warnings.h"

#include "sources.h"
#include "waves.h"

#include <math.h>

static const range TRUE_WAVELENGTHS = {8, 22}; /* cells */
static const double LOWEST_TRUE_AMPLITUDE = 2;

typedef struct tolerance {
    double speed_error;   /* the share by which a wave's speed may be off */
    double shortest_wave; /* the cells of a wave that the grid slows by about that share */
} tolerance;

static const tolerance WITH_A_METER = {0.03, 7};
static const tolerance BY_EYE = {0.1, 4};

static bool lake_lacks_something(const world *sim, problem *said) {
    problem_describe(said, "a lake has no straight walls, shallows, meters or high contrast; "
                           "they are for water that is seen from above");
    return apparatus_count(&sim->apparatus, EVENT_SOURCE) < sim->apparatus.count ||
           sim->shore.depth.levels || sim->settings.contrast;
}

static bool view_misleads_meters(const world *sim, problem *said) {
    const bool is_classic = sim->settings.look == LOOK_CLASSIC;
    problem_describe(said,
                     "%s lays other water under the apparatus, so lengths, angles and readings "
                     "change; measure in the water look, with no tilt",
                     is_classic ? "the classic look" : "a tilt");
    return apparatus_has_meter(&sim->apparatus) && (is_classic || sim->map.perspective > 0);
}

static bool waves_are_too_low(const world *sim, problem *said) {
    problem_describe(said,
                     "at amplitude %g, rounding makes waves longer and faster as they spread; "
                     "leave the amplitude out",
                     world_amplitude(sim));
    return apparatus_has_meter(&sim->apparatus) && world_amplitude(sim) < LOWEST_TRUE_AMPLITUDE;
}

static bool wave_is_too_long(double wavelength, problem *said) {
    problem_describe(said, "a wavelength of %g cells makes almost no wave; give %g to %g",
                     wavelength, TRUE_WAVELENGTHS.low, TRUE_WAVELENGTHS.high);
    return wavelength > LONGEST_WAVE;
}

static bool speed_is_untrue(double wavelength, int32_t damping, tolerance allowed, problem *said) {
    const double error = wavelength / wave_period(wavelength, damping) / WAVE_SPEED - 1;
    problem_describe(said,
                     "at damping %d, waves of %.1f Hz (%.3g cells) travel %.0f%% too %s; they keep "
                     "true speed from %d to %d Hz at damping %d, which is the longest Fade",
                     damping, wave_frequency(wavelength, damping), wavelength, 100 * fabs(error),
                     error > 0 ? "fast" : "slowly", LOWEST_HERTZ, HIGHEST_HERTZ, TANK_DAMPING);
    return fabs(error) > allowed.speed_error;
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

static bool shallows_are_too_slow(double wavelength, int32_t damping, double share,
                                  tolerance allowed, problem *said) {
    const double hertz = wave_frequency(wavelength, damping);
    problem_describe(said,
                     "waves of %.1f Hz grow too short in shallows of %.0f%% speed, and travel too "
                     "slowly there; use under %.1f Hz, or faster shallows",
                     hertz, 100 * share, hertz * wavelength * share / allowed.shortest_wave);
    return share < 1 && wavelength * share < allowed.shortest_wave;
}

static bool some_wave_is_untrue(const world *sim, problem *said) {
    const tolerance allowed = apparatus_has_meter(&sim->apparatus) ? WITH_A_METER : BY_EYE;
    const int32_t damping = world_damping(sim);
    const double share = slowest_share(sim);
    for (int32_t i = 0; i < sim->apparatus.count; i++) {
        const piece *const each = &sim->apparatus.items[i];
        if (each->kind == EVENT_SOURCE &&
            (wave_is_too_long(each->wavelength, said) ||
             speed_is_untrue(each->wavelength, damping, allowed, said) ||
             shallows_are_too_slow(each->wavelength, damping, share, allowed, said))) {
            return true;
        }
    }
    return false;
}

bool tank_warning(const world *sim, problem *said) {
    if (settings_have_lake(&sim->settings)) {
        return lake_lacks_something(sim, said);
    }
    return view_misleads_meters(sim, said) ||
           (sources_run(sim) && (some_wave_is_untrue(sim, said) || waves_are_too_low(sim, said)));
}
