/* Koi. */
#ifndef SIM_BODIES_FISH_H
#define SIM_BODIES_FISH_H

#include "figure.h"

/* These fill their row of the table in bodies.c. A fish has no place until fish_settle. */
body fish_launch(const world *sim, int32_t number);
void fish_step(world *sim, body *self);
figure fish_figure(const world *sim, const body *self);

/* Brings the habitat up to date, for food too, and finds a place for each fish that is new or that
 * land now covers. The shore must be laid. */
void fish_settle(world *sim);
/* Those near a point IN_POOL dart away from it. A strength of 1 is a click's. */
void fish_startle(world *sim, point at, double strength);

#endif
