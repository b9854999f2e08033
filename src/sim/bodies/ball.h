/* The ball in the 3D water look: it floats, bobs, can be carried, and stirs the field. */
#ifndef SIM_BODIES_BALL_H
#define SIM_BODIES_BALL_H

#include "sim/world.h"

#define BALL_RADIUS 0.8
#define BALL_DENSITY 0.22 /* the share of it that lies under still water */

/* These fill its row of the table in bodies.c. It is launched afloat and at rest. */
int32_t ball_count(const settings *all);
body ball_launch(const world *sim, int32_t number);
void ball_step(world *sim, body *ball);
bool ball_is_at_rest(const world *sim, const body *ball);

/* The world's ball, or NULL if it has none. */
const body *ball_of(const world *sim);
/* Its place now, interpolated between steps. */
void ball_now(const world *sim, const body *ball, double place[3]);
/* Takes a held one to its goal at once. */
void ball_jump(const world *sim, body *ball);

#endif
