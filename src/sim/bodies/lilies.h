/* How lily pads, their flowers and fallen petals move. */
#ifndef SIM_BODIES_LILIES_H
#define SIM_BODIES_LILIES_H

#include "figure.h"

/* These fill their rows of the table in bodies.c. */
void lily_step(world *sim, body *self);
bool lily_is_at_rest(const world *sim, const body *self);
figure lily_figure(const world *sim, const body *self);

/* Takes a held one as far toward its goal as land lets it, at once. */
void lily_jump(const world *sim, body *self);

/* The number by which to carry the topmost pad or flower at a point IN_POOL, or 0 if there is none.
 * `offset` gets the way from the point to its middle. */
int32_t lily_at(const world *sim, point at, point *offset);

#endif
