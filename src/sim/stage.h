/* The stage: a rectangle that covers the view as the picture does, and that the shore and the
 * sources stick to through any resize or switch of view. */
#ifndef SIM_STAGE_H
#define SIM_STAGE_H

#include "world.h"

/* From fractions of the stage to cells. */
point stage_position(const world *sim, point on_stage);
/* From an event's fractions to the stage's. */
point stage_fractions(const world *sim, point fractions);

/* Paints the shore, and gives it to the field. */
bool stage_lay_shore(world *sim, problem *why);

#endif
