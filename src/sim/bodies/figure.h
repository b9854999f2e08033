/* The life in the pond, as both views draw it. */
#ifndef SIM_BODIES_FIGURE_H
#define SIM_BODIES_FIGURE_H

#include "sim/world.h"

#define FISH_ASPECT 2.0 /* a fish's picture is this many times as long as it is wide */

enum {
    MOST_JOINTS = 13
};

/* A body as it is now, between steps. */
typedef struct figure {
    body_kind kind; /* any but the ball */
    uint32_t seed;  /* decides its looks, and never changes */
    /* IN_POOL, evenly spaced along its picture's middle row, from the left edge (a fish's nose) to
     * the right (the tip of its tail). */
    point spine[MOST_JOINTS];
    int32_t joints; /* 2 for a rigid thing */
    bool is_round;  /* a view sets this for a fish that it will show from the side */
    double width;   /* of its whole picture across the spine, fins included */
    double depth;   /* 0 floats; a fish is from 0.1, just under the surface, to 0.9, over the bed */
    double fins;    /* a fish's side fins: 0 folded along the body, 1 spread */
    point tilt;     /* the slope of the water that a floating thing lies on, along x and z */
    double
        sun; /* a lily's: turns clockwise from its picture's right to the sun, as it lies at rest */
    double opacity; /* below 1 as it comes or goes */
} figure;

/* Returns how many there are. Each lies over those before it. */
int32_t bodies_figures(const world *sim, figure out[MAX_BODIES]);

#endif
