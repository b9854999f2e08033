/* Sorts a photo's land by how it meets the water. In the grids here, water is 1 and land is 0. */
#ifndef SIM_FLOW_LAND_H
#define SIM_FLOW_LAND_H

#include "grid.h"

/* Turns to water whatever stands in front of it, since the water passes behind: thin things, such
 * as a mast or a bird, and upright ones, such as a person. `side` is the stage's shorter side in
 * nodes. */
void land_drop_standing(grid water, double side);
/* How much of each node is land that joins the grid's edge, and so is no island. The caller frees
 * it. */
grid land_find_mainland(grid water);

#endif
