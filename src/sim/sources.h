/* Oscillators: a point, a line, or a point that shuttles along a line. */
#ifndef SIM_SOURCES_H
#define SIM_SOURCES_H

#include "world.h"

/* Where waves of every length travel at one speed, within 3%. */
enum {
    TRUE_DAMPING = 10,
    TRUE_AMPLITUDE = 3,
    LOWEST_HERTZ = 2,
    HIGHEST_HERTZ = 5
};

/* Their push for the step just taken. */
void sources_step(world *sim);
/* Each sends one crest, or a trough if its phase is nearer to 180 degrees. */
void sources_pulse(world *sim);
/* Whether any keeps making waves. */
bool sources_run(const world *sim);
/* Where it is now, in cells: a moving one has both ends at one place. */
void source_ends(const world *sim, const piece *source, point ends[2]);

/* Wavelengths are in cells, and frequencies in hertz. */
double wave_frequency(double wavelength, int32_t damping);
double wave_length(double frequency, int32_t damping);

/* Whether the tank has been asked for what it cannot give, and the words for that. */
bool sources_doubt(const world *sim, problem *said);

#endif
