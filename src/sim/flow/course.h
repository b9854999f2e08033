/* Works out which way, and how fast, a photo's water flows. docs/methods/flow.md gives the steps.
 */
#ifndef SIM_FLOW_COURSE_H
#define SIM_FLOW_COURSE_H

#include "arrows.h"
#include "sim/mask.h"

/* All that a course depends on, besides the land and the picture. */
typedef struct course_plan {
    arrows arrows;
    double speed;     /* --flow-speed */
    double waterline; /* a fraction of the stage's height; negative if it is out of sight */
    double stage_aspect;
} course_plan;

/* The size of the grid for a stage. Its cells are square, unless the stage is extremely thin. */
extent course_nodes(double stage_aspect);

/* The plan must have degrees or an arrow. `streaks` has the size above, and so has `velocities`,
 * which gets two floats for each node: right and down, in stage heights a second. */
void course_find(const course_plan *plan, const mask *land, vector_grid streaks, float *velocities);

#endif
