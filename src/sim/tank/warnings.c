/* Checks the view first, and then the waves of each source. */
#include "warnings.h"

#include "sources.h"

#include <math.h>

static const double LOWEST_TRUE_AMPLITUDE = 2;

typedef struct tolerance {
    double speed_error;   /* the share by which a wave's speed may be off */
    double shortest_wave; /* cells; the grid slows a wave this short by about that share */
} tolerance;

static const tolerance WITH_A_METER = {0.03, 7};
static const tolerance BY_EYE = {0.1, 4};

/* The lowest share of full speed in any shallows. Cells of speed 0 do not count. */
static double slowest_share(const world *sim) {
    const size_t count = (size_t)sim->map.cells.width * (size_t)sim->map.cells.height;
    uint8_t below = UINT8_MAX - 1; /* one less, so that 0 wraps to the top */
    for (size_t i = 0; sim->depth_cells && i < count; i++) {
        const uint8_t each = (uint8_t)(sim->depth_cells[i] - 1);
        below = each < below ? each : below;
    }
    return (below + 1.0) / UINT8_MAX;
}

/* `slowest` is the lowest share of its speed that the wave keeps in any shallows. */
static bool check_wave(double cells, int32_t damping, double slowest, tolerance allowed,
                       problem *why) {
    const double hertz = wave_frequency(cells, damping);
    const double error = cells / wave_period(cells, damping) / WAVE_SPEED - 1;
    if (cells > LONGEST_WAVE) {
        return FAIL(why, "a wavelength of %g cells makes almost no wave; give 8 to 22", cells);
    }
    if (fabs(error) > allowed.speed_error) {
        return FAIL(why,
                    "at damping %d, waves of %.1f Hz (%.3g cells) travel %.0f%% too %s; they keep "
                    "true speed from %d to %d Hz at damping %d, which is the longest Fade",
                    damping, hertz, cells, 100 * fabs(error), error > 0 ? "fast" : "slowly",
                    LOWEST_HERTZ, HIGHEST_HERTZ, TANK_DAMPING);
    }
    return slowest == 1 || cells * slowest >= allowed.shortest_wave ||
           FAIL(why,
                "waves of %.1f Hz grow too short in shallows of %.0f%% speed, and travel too "
                "slowly there; use under %.1f Hz, or faster shallows",
                hertz, 100 * slowest, hertz * cells * slowest / allowed.shortest_wave);
}

static bool check_sources(const world *sim, bool has_meter, problem *why) {
    const double slowest = slowest_share(sim);
    for (int32_t i = 0; i < sim->apparatus.count; i++) {
        const piece *const each = &sim->apparatus.items[i];
        if (each->kind == EVENT_SOURCE && !check_wave(each->wavelength, world_damping(sim), slowest,
                                                      has_meter ? WITH_A_METER : BY_EYE, why)) {
            return false;
        }
    }
    return !has_meter || world_amplitude(sim) >= LOWEST_TRUE_AMPLITUDE ||
           FAIL(why,
                "at amplitude %g, rounding makes waves longer and faster as they spread; "
                "leave the amplitude out",
                world_amplitude(sim));
}

bool tank_check(const world *sim, problem *why) {
    const bool has_meter = apparatus_has_meter(&sim->apparatus);
    const bool is_classic = sim->settings.look == LOOK_CLASSIC;
    if (settings_have_lake(&sim->settings)) {
        return (!has_meter && !apparatus_newest(&sim->apparatus, EVENT_WALL) &&
                !sim->shore.depth.levels && !sim->shore.shapes.depth.levels &&
                !sim->settings.contrast) ||
               FAIL(why, "a lake has no straight walls, shallows, meters or high contrast; "
                         "they are for water that is seen from above");
    }
    if (has_meter && (is_classic || sim->map.perspective > 0)) {
        return FAIL(why,
                    "%s lays other water under the apparatus, so lengths, angles and readings "
                    "change; measure in the water look, with no tilt",
                    is_classic ? "the classic look" : "a tilt");
    }
    return !sources_run(sim) || check_sources(sim, has_meter, why);
}
