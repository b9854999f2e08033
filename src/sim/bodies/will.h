/* What a fish wants to do: follow a whim, feed or flee, and keep clear of land and of others. */
#ifndef SIM_BODIES_WILL_H
#define SIM_BODIES_WILL_H

#include "sim/world.h"

/* What its seed decides, for life. */
typedef struct temper {
    double size;    /* times a middling fish's */
    double vigour;  /* its usual speed, in lengths a second */
    double company; /* how often it goes where another is going, from 0 to 1 */
    double level;   /* the depth that it likes */
    double nerve;   /* from 0 for the shyest to 1 */
} temper;

/* Speeds are in its own lengths a second. */
typedef struct will {
    point way; /* to face, of any length */
    double speed;
    double climb; /* depth to gain in a second */
    point slide;
    double haste; /* from 0, at its ease, to 1 in flight */
    double curl;  /* the bend that it keeps on a straight way */
} will;

temper temper_of(uint32_t seed);
/* For this step. It may take up a new whim, or a morsel. */
will will_of(world *sim, body *self);

/* Whether it is a fish, and in the water. */
static inline bool is_swimming(const body *each) {
    return each->kind == BODY_FISH && each->fish.now.length > 0 && each->fish.presence >= 0;
}

#endif
