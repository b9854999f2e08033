/* How a wave's length, in cells, and its frequency go together on the grid. */
#ifndef SIM_TANK_WAVES_H
#define SIM_TANK_WAVES_H

#include <stdint.h>

#define WAVE_SPEED 0.7 /* cells a step */

enum {
    /* At the tank's damping, waves of these frequencies travel at one speed, within 3%. */
    LOWEST_HERTZ = 2,
    HIGHEST_HERTZ = 5,
    LONGEST_WAVE = 60 /* cells; the push of a longer one is mostly lost to rounding */
};

/* The steps that a wave of this length takes to pass. */
double wave_period(double wavelength, int32_t damping);
/* In hertz. */
double wave_frequency(double wavelength, int32_t damping);
/* The inverse of that, to a thousandth of a cell. */
double wave_length(double frequency, int32_t damping);

#endif
