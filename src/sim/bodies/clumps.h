/* Where lilies grow. Points are IN_POOL. */
#ifndef SIM_BODIES_CLUMPS_H
#define SIM_BODIES_CLUMPS_H

#include "sim/world.h"

/* These fill their rows of the table in bodies.c. Each is laid beside those that are there. */
body pad_launch(const world *sim, int32_t number);
body flower_launch(const world *sim, int32_t number);
body petal_launch(const world *sim, int32_t number);

/* Roots it in the free water nearest a point. Its slack is below 0 if there is none. */
void clumps_root(const world *sim, body *self, point near);
/* How far a lily that is rooted here could stray and touch no land or edge. Below 0 if it would
 * touch them at its root. */
double clumps_slack(const world *sim, const body *self, point root);
/* The distance between the middles of two lilies as they touch. */
double clumps_spacing(const body *one, const body *other);

#endif
