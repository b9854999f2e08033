/* The filter's parameters, each a frei0r number from 0 to 1, and what they mean for the water. */
#ifndef FREI0R_PARAMETERS_H
#define FREI0R_PARAMETERS_H

#include "host_clock.h"
#include "shower.h"

#include <ripple/water.h>

/* ffmpeg and saved projects name parameters by their place, so new ones go last. The position is
 * two numbers because MLT does not pass frei0r's position type. */
typedef enum parameter {
    PARAMETER_RAIN,
    PARAMETER_DROP_X,
    PARAMETER_DROP_Y,
    PARAMETER_DROP_TIME,
    PARAMETER_SPEED,
    PARAMETER_FADE,
    PARAMETER_REFRACTION,
    PARAMETER_TINT,
    PARAMETER_HIGHLIGHTS,
    PARAMETER_SEED,
    PARAMETER_CLOCK,
    PARAMETER_BREEZE,
    PARAMETER_WIND,
    PARAMETER_WAVE_SIZE,
    PARAMETER_SUN,
    PARAMETER_SUN_HEIGHT,
    PARAMETER_COUNT
} parameter;

typedef struct parameter_info {
    const char *name;
    double initial, most;
    const char *explanation;
} parameter_info;

extern const parameter_info PARAMETER_TABLE[PARAMETER_COUNT];

typedef struct parameters {
    double values[PARAMETER_COUNT];
} parameters;

parameters parameters_default(void);
/* Clamps the value to the parameter's range, and ignores what is not a number. */
void parameters_set(parameters *all, parameter which, double value);

/* The water's steps in a second of the host's time. */
double parameters_step_rate(const parameters *all);
weather parameters_weather(const parameters *all);
time_unit parameters_time_unit(const parameters *all);
void parameters_apply_look(const parameters *all, ripple_water *water);
void parameters_apply_wind(const parameters *all, ripple_swell *swell);

#endif
