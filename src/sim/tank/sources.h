/* What makes the tank's waves: a point, a line, or a point that shuttles along a line. */
#ifndef SIM_TANK_SOURCES_H
#define SIM_TANK_SOURCES_H

#include "sim/world.h"

/* Brings the oscillators up to date with the apparatus and the settings. A source that has been
 * moved or retuned carries on from its present phase, and a moving one from its present place. */
void sources_follow(world *sim);
/* Their push for the step just taken. */
void sources_step(world *sim);
/* Each sends one crest, or a trough if its phase is nearer to 180 degrees. */
void sources_pulse(world *sim);
/* Whether any keeps making waves. */
bool sources_run(const world *sim);

#endif
