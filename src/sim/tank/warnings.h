/* What the window and `render` say when the tank is asked for something that it cannot give. No
 * default leads to any of these: each follows from a number or a setting that someone chose. */
#ifndef SIM_TANK_WARNINGS_H
#define SIM_TANK_WARNINGS_H

#include "sim/world.h"

/* Returns whether there is a warning, and describes the first. */
bool tank_warning(const world *sim, problem *said);

#endif
