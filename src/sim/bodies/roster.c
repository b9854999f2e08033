/* The settings decide the numbers, and the seed the looks. */
#include "roster.h"

#include "ball.h"
#include "sim/rain.h"

int32_t bodies_wanted(const world *sim, body_kind kind) {
    const settings *const all = &sim->settings;
    if (kind == BODY_BALL) {
        return ball_count(all);
    }
    const int32_t counts[BODY_KIND_COUNT] = {[BODY_FISH] = all->fish,
                                             [BODY_FOOD] = MOST_FOOD,
                                             [BODY_PETAL] = all->lilies / 2,
                                             [BODY_PAD] = all->lilies,
                                             [BODY_FLOWER] = (all->lilies + 2) / 4};
    return world_has_life(sim) ? counts[kind] : 0;
}

static int32_t count_of(const bodies *all, body_kind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < all->count; i++) {
        count += all->items[i].kind == kind;
    }
    return count;
}

bool bodies_add(world *sim, body added) {
    bodies *const all = &sim->bodies;
    const bool has_room =
        all->count < MAX_BODIES && count_of(all, added.kind) < bodies_wanted(sim, added.kind);
    if (has_room) {
        all->items[all->count++] = added;
    }
    return has_room;
}

void bodies_remove_gone(bodies *all) {
    int32_t kept = 0;
    for (int32_t i = 0; i < all->count; i++) {
        if (!all->items[i].is_gone && kept++ != i) {
            all->items[kept - 1] = all->items[i];
        }
    }
    all->count = kept;
}

void bodies_remove_from(world *sim, body_kind first) {
    bodies *const all = &sim->bodies;
    for (body *each = all->items; each < all->items + all->count; each++) {
        each->is_gone = each->kind >= first;
    }
    bodies_remove_gone(all);
}

static uint32_t lot_of(const world *sim, body_kind kind, int32_t number) {
    uint64_t random = (uint64_t)sim->settings.seed << 32 | (uint64_t)kind << 24 | (uint32_t)number;
    return (uint32_t)(rain_chance(&random) * 0x1p32);
}

uint32_t bodies_seed(const world *sim, body_kind kind, int32_t number) {
    const uint32_t varieties = 16;
    const uint32_t lot = lot_of(sim, kind, number);
    if (kind != BODY_FISH && kind != BODY_FLOWER && kind != BODY_PETAL) {
        return lot;
    }
    /* Two petals have the colour of each flower. */
    const uint32_t first = lot_of(sim, kind == BODY_FISH ? BODY_FISH : BODY_FLOWER, 0);
    const uint32_t turn = first + (uint32_t)(kind == BODY_PETAL ? number / 2 : number);
    return lot - lot % varieties + turn % varieties;
}
