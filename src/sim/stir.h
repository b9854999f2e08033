/* What a drop, a stroke and the rain do to the field, in each look. */
#ifndef SIM_STIR_H
#define SIM_STIR_H

#include "world.h"

/* Positions are an event's fractions. */
void stir_drop(world *sim, point at);
void stir_stroke(world *sim, point from, point to);
/* The rain of the step just taken. It depends on the seed and the step's number alone. */
void stir_rain(world *sim);

#endif
