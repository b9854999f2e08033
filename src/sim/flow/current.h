/* The steady current of a photo's water. */
#ifndef SIM_FLOW_CURRENT_H
#define SIM_FLOW_CURRENT_H

#include "common/geometry.h"

/* A zeroed one is none. flow.h keeps it up to date. */
typedef struct current {
    float *velocities; /* right and down for each node, in stage heights a second; or NULL */
    extent size;       /* nodes, stretched over the stage from corner to corner */
    int64_t changes;   /* goes up whenever the velocities change */
    struct flow_cache *cache;
} current;

/* The velocity at a point of the stage, in stage heights a second. Beyond the stage its edge goes
 * on. There must be a current. */
point current_velocity(const current *self, point on_stage);

#endif
