/* What makes the tank's waves: a point, a line, or a point that shuttles along a line. */
#ifndef SIM_TANK_SOURCES_H
#define SIM_TANK_SOURCES_H

#include "sim/world.h"

#define WAVE_SPEED 0.7 /* cells a step */

enum {
    /* At the tank's damping, waves of these frequencies travel at one speed, within 3%. */
    LOWEST_HERTZ = 2,
    HIGHEST_HERTZ = 5,
    LONGEST_WAVE = 60 /* cells; the push of a longer one is mostly lost to rounding */
};

/* The steps that a wave takes to pass, from its length in cells. */
double wave_period(double wavelength, int32_t damping);
/* In hertz. */
double wave_frequency(double wavelength, int32_t damping);
/* The inverse of that, to a thousandth of a cell. */
double wave_length(double frequency, int32_t damping);

/* Brings the oscillators up to date with the apparatus and the settings. A source that has been
 * moved or retuned carries on from its present phase, and a moving one from its present place. */
void sources_follow(world *sim);
/* Pushes the water, for the step just taken. */
void sources_step(world *sim);
/* Each sends one crest, or a trough if its phase is nearer to 180 degrees. */
void sources_pulse(world *sim);
/* Whether any source makes steady waves. */
bool sources_run(const world *sim);

#endif
