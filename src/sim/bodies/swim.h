/* How a fish's tail and fins carry out its will. */
#ifndef SIM_BODIES_SWIM_H
#define SIM_BODIES_SWIM_H

#include "will.h"

/* Takes one step of its speeds, and returns the pose that they lead to if nothing is in the way. */
pose swim(fish *self, will wish);

#endif
