/* Morsels of food, which float until they are eaten or sink. */
#ifndef SIM_BODIES_FOOD_H
#define SIM_BODIES_FOOD_H

#include "figure.h"

/* Throws a handful about a point IN_VIEW. */
void food_scatter(world *sim, point at);
/* These fill its row of the table in bodies.c. */
void food_step(world *sim, body *self);
figure food_figure(const world *sim, const body *self);

/* Whether it is a morsel that a fish could take. */
static inline bool food_is_afloat(const body *each) {
    return each->kind == BODY_FOOD && each->morsel.eaten == 0 && each->morsel.age >= 0 &&
           each->morsel.age < each->morsel.lasts;
}

/* It is sucked into a mouth at this point IN_POOL, with a small ring. */
void food_take(world *sim, body *self, point mouth);

#endif
