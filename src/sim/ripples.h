/* The water's state as bytes: its heights, its splashes, the bodies and the sources' phases. With
 * it, a recording starts exactly as the screen was. */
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
