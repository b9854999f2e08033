/* The things that are in the water and move by themselves. Lengths are in the pool's units. */
#ifndef SIM_BODIES_BODY_H
#define SIM_BODIES_BODY_H

#include "common/geometry.h"
#include "fish_state.h"
#include "lily_state.h"

#include <stdbool.h>
#include <stdint.h>

#define BUBBLE_RISE 0.022 /* units a step */

enum {
    MOST_FOOD = 48,
    MOST_PADS = 32,
    MAX_BODIES = 121 + MOST_FOOD, /* the ball, 64 fish, 32 pads, 8 flowers and 16 petals */
    MAX_BUBBLES = 40
};

/* Of those that float, a later kind lies over an earlier one. Recordings store these numbers. */
typedef enum body_kind {
    BODY_BALL,
    BODY_FISH,
    BODY_FOOD,
    BODY_PETAL,
    BODY_PAD,
    BODY_FLOWER,
    BODY_KIND_COUNT
} body_kind;

typedef struct body {
    body_kind kind;
    uint32_t seed;      /* decides its looks */
    double place[3];    /* x, height and z */
    double before[3];   /* its place a step ago */
    double velocity[3]; /* units a second */
    double roll[2];     /* radians about z and x */
    bool held;
    double goal[3]; /* where the pointer that holds it is */
    bool is_gone;   /* it leaves the list at the end of this step */
    union {
        fish fish;
        morsel morsel;
        lily lily;
    };
} body;

typedef struct bubble {
    double place[3];
    double radius; /* 0 once it has burst */
} bubble;

/* A zeroed list is empty. */
typedef struct bodies {
    body items[MAX_BODIES];
    int32_t count;
    bubble bubbles[MAX_BUBBLES]; /* that they have shed */
} bodies;

/* The index of the first body of a kind, or -1. */
static inline int32_t bodies_find(const bodies *all, body_kind kind) {
    for (int32_t i = 0; i < all->count; i++) {
        if (all->items[i].kind == kind) {
            return i;
        }
    }
    return -1;
}

#endif
