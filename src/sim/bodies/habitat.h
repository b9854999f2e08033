/* What the fish know of their water. All of it follows from the world, so it is never stored. */
#ifndef SIM_BODIES_HABITAT_H
#define SIM_BODIES_HABITAT_H

#include "circuit.h"
#include "sim/world.h"

enum {
    MOST_FISH = 64
};

typedef struct habitat {
    chart water;
    circuit circuits[MOST_FISH]; /* in the order of the list of bodies */
    int32_t planned;             /* how many of those are up to date */
    int64_t planned_steps;       /* the loop that they fit */
} habitat;

/* Makes the world's habitat, or brings its chart up to date. The shore must be laid. */
habitat *habitat_follow(world *sim);
/* The length of a middling fish, which is less in crowded or narrow water. */
double habitat_fish_length(const world *sim);
/* The ball, as something to swim round. Its radius is 0 if there is none in the water. */
hull habitat_ball(const world *sim);
/* Numbers for rain_chance that depend only on a body and the step. */
uint64_t habitat_random(const world *sim, uint32_t seed);

#endif
