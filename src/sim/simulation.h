/* Opens a world, changes it and advances it. */
#ifndef SIM_SIMULATION_H
#define SIM_SIMULATION_H

#include "world.h"

/* The size must be set. On failure there is nothing to close. */
bool world_open(world *sim, const settings *initial, double picture_aspect, problem *why);
void world_close(world *sim);

/* Advances to a time, and applies the events that are due on the way. The result does not depend on
 * where earlier calls stopped. An event that fails is dropped, and the world stays usable. It stops
 * early at an event that needs files, which is left for the caller. */
bool world_advance(world *sim, timeline *queue, int64_t time, problem *why);
bool world_set(world *sim, setting_id id, value chosen, problem *why);
/* `waterline` is what was found in the picture, as a fraction of its height. */
bool world_set_picture(world *sim, double aspect, double waterline, problem *why);
/* Counts the water's time from now on, so that it is rounded as in a world that restarts here. */
void world_rebase_clock(world *sim);
/* The plots and the stopwatch start afresh. */
void world_zero_meters(world *sim);

/* The world then owns the mask. The kind is as for shore_load. */
bool world_load_mask(world *sim, event_kind kind, mask loaded, problem *why);
/* Makes the rain, the sources and the swell repeat after this many steps. */
void world_set_loop(world *sim, int64_t steps);

/* Whether nothing keeps stirring or measuring the water, apart from the breeze and the bodies. */
bool world_is_left_alone(const world *sim);
/* Whether nothing moves, apart from the breeze and the bodies. */
bool world_is_calm(const world *sim);
/* Whether frames will stay the same until the next event. */
bool world_is_still(const world *sim);

#endif
