/* The stage: a rectangle that covers the view as the picture does, and that the shore and the
 * sources stick to through any resize or switch of view. */
#ifndef SCENE_STAGE_H
#define SCENE_STAGE_H

#include "world.h"

/* From fractions of the stage to cells. */
point stage_position(const world *water, point on_stage);
/* From an event's fractions to the stage's. */
point stage_fractions(const world *water, point fractions);

/* Paints the shore, and gives it to the field. */
bool stage_lay_shore(world *water, problem *why);

#endif
