/* What a pad, a flower or a petal remembers. As in fish_state.h, a lily is all doubles. */
#ifndef SIM_BODIES_LILY_STATE_H
#define SIM_BODIES_LILY_STATE_H

#include "common/geometry.h"

#include <stdbool.h>

#define PAD_FILL 0.9 /* the share of its picture's width that a pad or a flower fills */

typedef struct lily {
    double radius;        /* half the width of its picture */
    point root;           /* where it lies in still water */
    double slack;         /* how far it may stray from there; below 0 while its root is on land */
    point drift;          /* units a second that the ripples give it */
    double heading;       /* turns, in still water */
    double turned;        /* turns from that heading */
    double turned_before; /* a step ago */
    double sway;          /* seconds of the usual breeze that it has felt, less whole cycles */
    double opacity;
} lily;

/* A place that was chosen for a pad or a flower. */
typedef struct lily_plot {
    bool is_planted; /* or else the seed decides */
    point root;
} lily_plot;

#endif
