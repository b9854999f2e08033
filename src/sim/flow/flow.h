/* Keeps the world's current up to date, and lets its ripples drift with it. */
#ifndef SIM_FLOW_FLOW_H
#define SIM_FLOW_FLOW_H

#include "sim/world.h"

/* Works the current out again if anything that it depends on has changed. The shore is laid. */
bool flow_update(world *sim, problem *why);
/* Before each step of the field. */
void flow_step(world *sim);
void flow_free(world *sim);

#endif
