/* The raindrops of one step, from a seed alone. The program and the video filter share it. */
#ifndef SIM_RAIN_H
#define SIM_RAIN_H

#include <stdbool.h>
#include <stdint.h>

typedef struct raindrop {
    double x, y;           /* fractions of the field */
    double size, strength; /* as shares of a click's */
} raindrop;

typedef struct rainfall {
    uint64_t random;
    int32_t left; /* drops */
} rainfall;

/* The next random number, from 0 up to 1. */
double rain_chance(uint64_t *state);

/* Heavier rain keeps the drops of lighter rain, so the amount can be animated. */
rainfall rain_of(uint64_t seed, double drops_per_step);
/* False when there are no more. */
bool rain_next(rainfall *rain, raindrop *drop);

#endif
