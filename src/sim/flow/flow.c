#include "flow.h"

#include <stdlib.h>

bool flow_update(world *sim, problem *why) {
    (void)sim;
    (void)why;
    return true;
}

void flow_step(world *sim) {
    (void)sim;
}

void flow_free(world *sim) {
    free(sim->current.velocities);
}
