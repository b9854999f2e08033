/* A kind of body is a row of the table here. */
#include "bodies.h"

#include "ball.h"
#include "clumps.h"
#include "common/numbers.h"
#include "fish.h"
#include "food.h"
#include "lilies.h"

#include <string.h>

static const struct {
    body (*launch)(const world *sim, int32_t number); /* NULL if only an event adds one */
    void (*step)(world *sim, body *self);
    bool (*is_at_rest)(const world *sim, const body *self); /* NULL for never */
    figure (*figure)(const world *sim, const body *self);   /* NULL if the pool draws it itself */
} KINDS[BODY_KIND_COUNT] = {
    [BODY_BALL] = {ball_launch, ball_step, ball_is_at_rest, NULL},
    [BODY_FISH] = {fish_launch, fish_step, NULL, fish_figure},
    [BODY_FOOD] = {NULL, food_step, NULL, food_figure},
    [BODY_PETAL] = {petal_launch, lily_step, lily_is_at_rest, lily_figure},
    [BODY_PAD] = {pad_launch, lily_step, lily_is_at_rest, lily_figure},
    [BODY_FLOWER] = {flower_launch, lily_step, lily_is_at_rest, lily_figure}};

static void follow(world *sim, body_kind kind) {
    bodies *const all = &sim->bodies;
    const int32_t most = bodies_wanted(sim, kind);
    int32_t count = 0;
    for (body *each = all->items; each < all->items + all->count; each++) {
        each->is_gone |= each->kind == kind && ++count > most;
    }
    bodies_remove_gone(all);
    for (; KINDS[kind].launch && count < most; count++) {
        bodies_add(sim, KINDS[kind].launch(sim, count));
    }
}

void bodies_follow_settings(world *sim) {
    follow(sim, BODY_BALL);
    for (int32_t i = 0; i < MAX_BUBBLES && !ball_of(sim); i++) {
        sim->bodies.bubbles[i] = (bubble){.radius = 0};
    }
}

void bodies_follow_life(world *sim) {
    const body_kind order[] = {BODY_PAD, BODY_FLOWER, BODY_PETAL, BODY_FISH, BODY_FOOD};
    for (int32_t i = 0; i < LENGTH_OF(order); i++) {
        follow(sim, order[i]);
    }
    fish_settle(sim);
}

void bodies_restart(world *sim) {
    sim->bodies.count = 0;
    bodies_follow_settings(sim);
}

void bodies_carry(world *sim, int32_t number, const double goal[3]) {
    bodies *const all = &sim->bodies;
    int32_t rooted = 0;
    for (body *each = all->items; each < all->items + all->count; each++) {
        if (body_is_rooted(each) ? ++rooted == number : each->kind == BODY_BALL && number == 0) {
            each->held = true;
            memcpy(each->goal, goal, sizeof each->goal);
            if (sim->settings.paused) {
                (number == 0 ? ball_jump : lily_jump)(sim, each);
            }
        }
    }
}

void bodies_let_go(world *sim) {
    for (int32_t i = 0; i < sim->bodies.count; i++) {
        sim->bodies.items[i].held = false;
    }
}

void bodies_step(world *sim) {
    bodies *const all = &sim->bodies;
    for (body *each = all->items; each < all->items + all->count; each++) {
        KINDS[each->kind].step(sim, each);
    }
    bodies_remove_gone(all);
}

bool bodies_check_life(const world *sim, problem *why) {
    const settings *const all = &sim->settings;
    return all->fish + all->lilies == 0 || world_has_life(sim) ||
           FAIL(why, "fish and lilies do not show in %s", world_bar_to_life(sim));
}

bool bodies_are_at_rest(const world *sim) {
    const bodies *const all = &sim->bodies;
    bool rest = true;
    for (const body *each = all->items; each < all->items + all->count; each++) {
        rest = rest && KINDS[each->kind].is_at_rest && KINDS[each->kind].is_at_rest(sim, each);
    }
    for (int32_t i = 0; i < MAX_BUBBLES; i++) {
        rest = rest && all->bubbles[i].radius == 0;
    }
    return rest;
}

static bool lies_over(const figure *upper, const figure *lower) {
    return upper->depth != lower->depth ? upper->depth < lower->depth : upper->kind > lower->kind;
}

/* A recording's saved state may hold any numbers, and the views must be able to trust a figure. */
static bool is_sound(const figure *shown) {
    const double furthest = 12; /* twice as far as the pool's edge */
    const double longest = 5;
    bool is = shown->width > 0.01 && shown->width < longest && shown->opacity >= 0 &&
              shown->opacity <= 1 && shown->depth >= 0 && shown->depth <= 1 && shown->fins >= 0 &&
              shown->fins <= 1;
    for (int32_t i = 0; i < shown->joints; i++) {
        is = is && fabs(shown->spine[i].x) < furthest && fabs(shown->spine[i].y) < furthest &&
             distance_between(shown->spine[i], shown->spine[0]) < longest;
    }
    return is;
}

int32_t bodies_figures(const world *sim, figure out[MAX_BODIES]) {
    const bodies *const all = &sim->bodies;
    int32_t count = 0;
    for (const body *each = all->items; each < all->items + all->count; each++) {
        const figure shown =
            KINDS[each->kind].figure ? KINDS[each->kind].figure(sim, each) : (figure){0};
        if (is_sound(&shown)) {
            int32_t at = count++;
            for (; at > 0 && lies_over(&out[at - 1], &shown); at--) {
                out[at] = out[at - 1];
            }
            out[at] = shown;
        }
    }
    return count;
}
