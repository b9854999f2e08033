/* A kind of body is a row of the table here. */
#include "bodies.h"

#include "ball.h"

static const struct {
    int32_t (*count)(const settings *all);
    body (*launch)(const world *sim);
    void (*step)(world *sim, body *self);
    bool (*is_at_rest)(const world *sim, const body *self);
} KINDS[BODY_KIND_COUNT] = {[BODY_BALL] = {ball_count, ball_launch, ball_step, ball_is_at_rest}};

void bodies_follow_settings(world *sim) {
    bodies *const all = &sim->bodies;
    int32_t counts[BODY_KIND_COUNT] = {0};
    int32_t kept = 0;
    for (int32_t i = 0; i < all->count; i++) {
        const body_kind kind = all->items[i].kind;
        if (counts[kind] < KINDS[kind].count(&sim->settings)) {
            counts[kind]++;
            all->items[kept++] = all->items[i];
        }
    }
    all->count = kept;
    if (kept == 0) {
        *all = (bodies){.count = 0}; /* their bubbles go with them */
    }
    for (body_kind kind = 0; kind < BODY_KIND_COUNT; kind++) {
        while (counts[kind]++ < KINDS[kind].count(&sim->settings) && all->count < MAX_BODIES) {
            all->items[all->count++] = KINDS[kind].launch(sim);
        }
    }
}

void bodies_restart(world *sim) {
    sim->bodies.count = 0;
    bodies_follow_settings(sim);
}

void bodies_step(world *sim) {
    bodies *const all = &sim->bodies;
    for (body *each = all->items; each < all->items + all->count; each++) {
        KINDS[each->kind].step(sim, each);
    }
}

bool bodies_are_at_rest(const world *sim) {
    const bodies *const all = &sim->bodies;
    bool rest = true;
    for (const body *each = all->items; each < all->items + all->count; each++) {
        rest = rest && KINDS[each->kind].is_at_rest(sim, each);
    }
    for (int32_t i = 0; i < MAX_BUBBLES; i++) {
        rest = rest && all->bubbles[i].radius == 0;
    }
    return rest;
}
