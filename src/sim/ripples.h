/* The water's motion as bytes: its heights, its bobbing splashes, the ball and the sources' phases.
 * With them a recording begins exactly as the screen was, however long the water had been moving.
 */
#ifndef SIM_RIPPLES_H
#define SIM_RIPPLES_H

#include "world.h"

typedef struct ripples {
    uint8_t *bytes; /* from malloc */
    size_t size;
} ripples;

bool ripples_of(const world *sim, ripples *saved, problem *why);
/* On a grid of another size they are stretched to its height. */
bool ripples_restore(world *sim, ripples saved, problem *why);

#endif
