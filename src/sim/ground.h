/* What lies under the water and stands in it: the shore, the shallows and straight walls. */
#ifndef SIM_GROUND_H
#define SIM_GROUND_H

#include "world.h"

/* The shore that stands in the water. A lake has none: its land only hides water, and waves pass
 * behind it. */
const mask *ground_walls(const world *sim);
/* The shallows, which a lake does not have either. */
const mask *ground_depth(const world *sim);
/* Whether a point of the view is on a lake's land or sky. */
bool ground_is_dry(const world *sim, point in_view);
/* Whether the photo has been cut, and none of it is water. */
bool ground_lacks_found_water(const world *sim);
/* Fails if there is a horizon, and yet no lake to be seen. */
bool ground_check_lake(const world *sim, problem *why);

/* Gives the shore the straight walls, whose gaps and thickness are measured on the water. */
void ground_fit_walls(world *sim);
/* Paints the shore and the shallows, and gives them to the field. */
bool ground_lay(world *sim, problem *why);

/* One of the shore's masks as a view shows it. It starts zeroed; free its mask. */
typedef struct ground_cover {
    mask seen;           /* a level for each pixel; zeroed while the shore has no such mask */
    ripple_box changed;  /* the pixels that the last update may have changed */
    int64_t shores_laid; /* the world's count then */
} ground_cover;

/* Works out again only the pixels that dabs have reached since the last update. */
bool ground_cover_update(ground_cover *self, const world *sim, const mask *levels, crop shown,
                         extent size, problem *why);

#endif
