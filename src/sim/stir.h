/* What a drop, a stroke and the rain do to the field, in each look. */
#ifndef SIM_STIR_H
#define SIM_STIR_H

#include "rain.h"
#include "world.h"

/* Points are IN_VIEW. */
void stir_drop(world *sim, point at);
void stir_stroke(world *sim, point from, point to);
/* The drops of any step, which depend on the seed and its number alone. */
rainfall stir_rainfall(const world *sim, int64_t step);
/* Drops the rain of the step just taken. */
void stir_rain(world *sim);

#endif
