/* The parameters' table, and their scales. For most, 0.5 stands for the library's default. */
#include "parameters.h"

#include <math.h>

static const double HEAVIEST_RAIN = 100;  /* drops a second */
static const double DROP_TIME_UNIT = 100; /* seconds */
static const double SPEED_OCTAVES = 2;    /* to either side of the middle */
static const double FADE_OCTAVES = 2;     /* likewise */
static const double DISTINCT_SEEDS = 1e6;
static const double STRONGEST_OPTICS = 2; /* of refraction and highlights */

const parameter_info PARAMETER_TABLE[PARAMETER_COUNT] = {
    [PARAMETER_RAIN] = {"rain", 0.25, 1, "From no rain to 100 drops a second"},
    [PARAMETER_DROP_X] = {"drop_x", 0.5, 1, "Where the drop falls, from left to right"},
    [PARAMETER_DROP_Y] = {"drop_y", 0.5, 1, "Where the drop falls, from top to bottom"},
    [PARAMETER_DROP_TIME] = {"drop_time", 0, 10000,
                             "When the drop falls: 0.01 is after one second, and 0 is never"},
    [PARAMETER_SPEED] = {"speed", 0.5, 1, "From a quarter of the natural speed to four times it"},
    [PARAMETER_FADE] = {"fade", 0.5, 1, "How soon ripples die away"},
    [PARAMETER_REFRACTION] = {"refraction", 0.5, 1, "How far ripples shift the picture"},
    [PARAMETER_TINT] = {"tint", 0.5, 1, "How far the picture is deepened toward blue"},
    [PARAMETER_HIGHLIGHTS] = {"highlights", 0.5, 1, "Focused light, sky and glints"},
    [PARAMETER_SEED] = {"seed", 0, 1, "Picks the rain's random sequence"},
    [PARAMETER_CLOCK] = {"clock", 0, 1,
                         "The host's unit of time: 0 detects it, 0.5 is seconds, 1 milliseconds"},
    [PARAMETER_BREEZE] = {"breeze", 0, 1, "Wind on the water, with a net of sunlight under it"},
    [PARAMETER_WIND] = {"wind", 0.33, 1, "Where it blows to, as a share of a turn from the top"},
    [PARAMETER_WAVE_SIZE] = {"wave_size", 0.5, 1,
                             "From half the usual length of its waves to twice"},
    [PARAMETER_SUN] = {"sun", 0.08, 1, "Where the sun is, as a share of a turn from the top"},
    [PARAMETER_SUN_HEIGHT] = {"sun_height", 0.5, 1, "From the horizon to overhead"},
};

parameters parameters_default(void) {
    parameters all;
    for (parameter which = 0; which < PARAMETER_COUNT; which++) {
        all.values[which] = PARAMETER_TABLE[which].initial;
    }
    return all;
}

void parameters_set(parameters *all, parameter which, double value) {
    if (!isnan(value)) {
        all->values[which] = fmin(fmax(value, 0), PARAMETER_TABLE[which].most);
    }
}

/* From -1 to 1. */
static double centred(const parameters *all, parameter which) {
    return 2 * all->values[which] - 1;
}

double parameters_step_rate(const parameters *all) {
    return STEPS_PER_SECOND * exp2(SPEED_OCTAVES * centred(all, PARAMETER_SPEED));
}

weather parameters_weather(const parameters *all) {
    const double rain = all->values[PARAMETER_RAIN];
    const double drop_seconds = all->values[PARAMETER_DROP_TIME] * DROP_TIME_UNIT;
    return (weather){
        .rain = HEAVIEST_RAIN * rain * rain / STEPS_PER_SECOND,
        .seed = (uint32_t)lround(all->values[PARAMETER_SEED] * DISTINCT_SEEDS),
        .damping =
            RIPPLE_DEFAULT_DAMPING - (int32_t)lround(FADE_OCTAVES * centred(all, PARAMETER_FADE)),
        .has_drop = drop_seconds > 0,
        .drop_step = llround(drop_seconds * parameters_step_rate(all)),
        .drop_x = all->values[PARAMETER_DROP_X],
        .drop_y = all->values[PARAMETER_DROP_Y],
    };
}

time_unit parameters_time_unit(const parameters *all) {
    return (time_unit)lround(all->values[PARAMETER_CLOCK] * UNIT_MILLISECONDS);
}

void parameters_apply_wind(const parameters *all, ripple_swell *swell) {
    /* The scale is a parabola through 0.5, 1 and 2, since exp2 differs from system to system. */
    const double size = centred(all, PARAMETER_WAVE_SIZE);
    ripple_swell_set(swell, RIPPLE_SWELL_BREEZE, all->values[PARAMETER_BREEZE]);
    ripple_swell_set(swell, RIPPLE_SWELL_WIND, 360 * all->values[PARAMETER_WIND]);
    ripple_swell_set(swell, RIPPLE_SWELL_SCALE, 1 + size * (0.75 + 0.25 * size));
}

void parameters_apply_look(const parameters *all, ripple_water *water) {
    ripple_water_set(water, RIPPLE_WATER_SUN_AROUND, (float)(360 * all->values[PARAMETER_SUN]));
    ripple_water_set(water, RIPPLE_WATER_SUN_UP, (float)(90 * all->values[PARAMETER_SUN_HEIGHT]));
    ripple_water_set(water, RIPPLE_WATER_REFRACTION,
                     (float)(STRONGEST_OPTICS * all->values[PARAMETER_REFRACTION]));
    ripple_water_set(water, RIPPLE_WATER_TINT, (float)all->values[PARAMETER_TINT]);
    ripple_water_set(water, RIPPLE_WATER_HIGHLIGHTS,
                     (float)(STRONGEST_OPTICS * all->values[PARAMETER_HIGHLIGHTS]));
}
