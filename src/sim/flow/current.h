/* The steady current of a photo's water. */
#ifndef SIM_FLOW_CURRENT_H
#define SIM_FLOW_CURRENT_H

#include "common/geometry.h"

/* A zeroed one is none. */
typedef struct current {
    float *velocities; /* right and down for each node, in stage heights a second */
    extent size;       /* nodes, stretched over the stage */
} current;

#endif
