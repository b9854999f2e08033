/* What the window and `render` say when the tank is asked for something that it cannot give. No
 * default leads to any of these: each follows from a number or a setting that someone chose. */
#ifndef SIM_TANK_WARNINGS_H
#define SIM_TANK_WARNINGS_H

#include "sim/world.h"

/* Fails with the first warning, if there is one. */
bool tank_check(const world *sim, problem *why);

#endif
