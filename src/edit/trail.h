/* A swipe while it is being drawn: the pointer's path, as a few straight parts. */
#ifndef EDIT_TRAIL_H
#define EDIT_TRAIL_H

#include "sim/world.h"

enum {
    MOST_CORNERS = 17
};

/* A zeroed one is none. */
typedef struct trail {
    event_kind kind;             /* of its parts */
    point corners[MOST_CORNERS]; /* on the stage; the last follows the pointer */
    int32_t count;
    bool touches_picture;
} trail;

void trail_begin(trail *self, event_kind kind, point on_stage);
void trail_extend(trail *self, const world *sim, point on_stage);
/* Adds its parts, or else returns why it cannot be used. */
const char *trail_note(const trail *self, const world *sim, timeline *events);

#endif
