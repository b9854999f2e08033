/* Keeps the world's list of bodies as the settings ask, and moves them all on. */
#ifndef SIM_BODIES_BODIES_H
#define SIM_BODIES_BODIES_H

#include "sim/world.h"

/* Launches or removes bodies until each kind has the number that the settings ask for. */
void bodies_follow_settings(world *sim);
/* Launches them all afresh. */
void bodies_restart(world *sim);
void bodies_step(world *sim);
/* Whether neither they nor their bubbles will move until something stirs them. */
bool bodies_are_at_rest(const world *sim);

#endif
