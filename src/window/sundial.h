/* Tells the water the local time, while its sun follows the clock. */
#ifndef WINDOW_SUNDIAL_H
#define WINDOW_SUNDIAL_H

#include "sim/world.h"

/* Starts zeroed. */
typedef struct sundial {
    bool has_told;
    double hour;      /* as last told */
    double next_look; /* seconds */
} sundial;

/* Returns when it next needs a call. An hour that a flag or a scene has set is left alone. */
double sundial_move(sundial *self, const world *sim, double now, timeline *events);

#endif
