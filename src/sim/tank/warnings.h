/* Warns when the tank's waves or readings would not be true. No default leads to a warning: each
 * one follows from a number or a setting that the user chose. */
#ifndef SIM_TANK_WARNINGS_H
#define SIM_TANK_WARNINGS_H

#include "sim/world.h"

/* Fails with the first warning, if there is one. */
bool tank_check(const world *sim, problem *why);

#endif
