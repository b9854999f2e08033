/* Between a place on a bent picture and a point on the field. Places run from -1 to 1, along the
 * spine and across it. The line across turns evenly from joint to joint, so there are no seams. */
#ifndef CORE_SPRITES_SPINE_H
#define CORE_SPRITES_SPINE_H

#include "ripple/sprites.h"

typedef struct pair {
    double x, y;
} pair;

/* In cells. */
typedef struct spine {
    pair joints[RIPPLE_MAX_JOINTS];
    pair headings[RIPPLE_MAX_JOINTS]; /* of length 1 */
    int32_t bones;                    /* one fewer than the joints */
    double length, width;
    double sharpest; /* the most that the heading changes from one bone to the next */
} spine;

/* Moved by `shift`. */
spine ripple_spine_of(const ripple_sprite *sprite, pair shift);
pair ripple_spine_point(const spine *along, pair place);
/* The spine has a length and a width. */
pair ripple_spine_place(const spine *along, pair point);

#endif
