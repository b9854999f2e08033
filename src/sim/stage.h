/* The stage: a rectangle that covers the view as the picture does, and that the shore and the
 * apparatus stick to through any resize or switch of view. */
#ifndef SIM_STAGE_H
#define SIM_STAGE_H

#include "world.h"

/* What the view shows of the stage. */
crop stage_crop(const world *sim);
bool stage_shows_bars(const world *sim);
/* What the frame between any bars shows of it. */
crop stage_frame_crop(const world *sim);
/* And of the picture, which covers the stage. */
crop stage_picture_crop(const world *sim);
/* A lake's waterline, as a fraction of the view's height. */
double stage_horizon(const world *sim);

/* From an event's fractions to cells. */
point stage_cell(const world *sim, point fractions);
/* Whether an event's place is on a lake's land or sky. */
bool stage_is_dry(const world *sim, point fractions);
/* From fractions of the stage to cells. */
point stage_position(const world *sim, point on_stage);
/* And back, in any view but the lake. */
point stage_of_cell(const world *sim, point cell);
/* From fractions of the stage to an event's. */
point stage_to_event(const world *sim, point on_stage);
/* And back. */
point stage_fractions(const world *sim, point fractions);

/* The shore that stands in the water. A lake has none: its land only hides water, and waves pass
 * behind it. */
const mask *stage_walls(const world *sim);
/* Nor has it shallows. */
const mask *stage_depth(const world *sim);
/* Fails if there is a horizon, and yet no lake to be seen. */
bool stage_check_lake(const world *sim, problem *why);

/* Gives the shore the straight walls, whose gaps and thickness are measured on the water. */
void stage_fit_walls(world *sim);
/* Paints the shore and the shallows, and gives them to the field. */
bool stage_lay_shore(world *sim, problem *why);
/* Within a scene's limits, and with few digits. */
point stage_tidy(point on_stage);

#endif
