/* The lines that moving water leaves in a photo, and how they steer a current. */
#ifndef SIM_FLOW_STREAKS_H
#define SIM_FLOW_STREAKS_H

#include "common/bitmap.h"
#include "grid.h"

/* For each node of a grid stretched over the part of the picture that is `shown`, a vector at twice
 * the angle of the streaks there, since a streak has no front. Its length, up to 1, is how clear
 * they are. An empty picture has none. The caller frees them. */
vector_grid streaks_find(const ripple_image *picture, crop shown, extent nodes);

/* Turns the headings toward the streaks in open water that roughly agree with them, except in
 * `surf`. Wave crests lie across the water's motion, and so are ignored. `falling` gets
 * how clearly the water falls, from 0 to 1. `side` is the stage's shorter side, in nodes. */
void streaks_steer(vector_grid streaks, grid water, double side, grid surf, vector_grid headings,
                   grid falling);

#endif
