/* Which bodies the world should have. The kinds use this, and bodies.h uses the kinds. */
#ifndef SIM_BODIES_ROSTER_H
#define SIM_BODIES_ROSTER_H

#include "sim/world.h"

static inline bool body_is_lily(const body *self) {
    return self->kind >= BODY_PETAL;
}

/* A pad or a flower. */
static inline bool body_is_rooted(const body *self) {
    return self->kind >= BODY_PAD;
}

/* How many of a kind there should be, or of food how many there may be. */
int32_t bodies_wanted(const world *sim, body_kind kind);
/* False if there is no room for another of its kind. */
bool bodies_add(world *sim, body added);
void bodies_remove_gone(bodies *all);
/* Removes those of this kind and of every later one, to be launched afresh. */
void bodies_remove_from(world *sim, body_kind first);
/* The seed of a kind's first body, its second and so on, which --seed decides. Its remainder by
 * 16 picks a variety or a colour, and a pond gets those in turn. */
uint32_t bodies_seed(const world *sim, body_kind kind, int32_t number);

#endif
