/* What a drop, a stroke and the rain do to the field, in each look. */
#ifndef SCENE_STIR_H
#define SCENE_STIR_H

#include "world.h"

/* Positions are an event's fractions. */
void stir_drop(world *water, point at);
void stir_stroke(world *water, point from, point to);
/* The rain of the step just taken. It depends on the seed and the step's number alone. */
void stir_rain(world *water);

#endif
