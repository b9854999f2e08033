/* What a fish and a morsel of food remember. Every member is a double, or made of doubles, since a
 * recording stores them as a row of numbers. Any number up to a million must be safe to step. */
#ifndef SIM_BODIES_FISH_STATE_H
#define SIM_BODIES_FISH_STATE_H

#include "pose.h"

/* Speeds are in its own lengths a second, and times in seconds. */
typedef struct fish {
    pose now, before; /* with a length of 0 until it has been placed */
    hull hull;        /* of `now` */
    double presence;  /* rises to 1 as it comes into sight; below 0 while there is no room for it */
    double speed;
    double turn;     /* radians a second */
    double climb;    /* depth gained in a second */
    point slide;     /* sideways and backward, by its fins */
    double beats;    /* left in this burst of its tail */
    double blocked;  /* how long something has stood in its way */
    point goal;      /* this and the next three are its present whim */
    double level;    /* the depth that it wants */
    double pace;     /* the speed that it wants */
    double patience; /* until the next whim */
    double fright;   /* falls from 1 to 0 */
    point escape;    /* the direction away from what startled it */
    double chewing;  /* until it wants another morsel */
} fish;

typedef struct morsel {
    point at, before; /* in the pool's units */
    point velocity;   /* units a second */
    double age;       /* seconds; below 0 until it lands */
    double lasts;     /* the age at which it starts to sink */
    double eaten;     /* rises from 0 to 1 once a fish has it */
} morsel;

#endif
