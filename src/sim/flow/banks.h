/* What land does to a current: banks and rocks turn it, and a beach takes it in. In the grids here,
 * water is 1 and land is 0, and `side` is the stage's shorter side in nodes. */
#ifndef SIM_FLOW_BANKS_H
#define SIM_FLOW_BANKS_H

#include "arrows.h"

/* How clearly each node is of surf, whose arrows point at the shore: 0 to 1. `coast` is the
 * mainland, blurred so that small bays do not count. The caller frees it. */
grid banks_find_surf(grid coast, double side, vector_grid headings, const arrow_zones *zones);
/* How far surf has died at each node, from 0 in open water to 1 on a shore that it runs at. The
 * caller frees it. */
grid banks_find_beach(grid coast, double side, vector_grid headings);
/* Turns the headings along banks and around rocks. They grow in narrows and shrink in bays, and go
 * on smoothly under the land. Where they leave the coast squarely, as at the lip of a fall, the
 * water comes out from behind it. */
void banks_turn(grid water, grid coast, double side, vector_grid headings);

#endif
