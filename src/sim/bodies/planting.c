/* A drag moves roots as it goes, and plants them all as it ends, since it may have shoved any. */
#include "planting.h"

#include "clumps.h"
#include "common/numbers.h"
#include "lilies.h"
#include "roster.h"

#include <string.h>

static void note(timeline *events, body_kind kind, int32_t number, point root) {
    timeline_note(events, kind == BODY_PAD ? EVENT_PAD : EVENT_FLOWER,
                  (value){{number + 1, root.x, root.y}});
}

/* One that is already there is drawn to the place by its stem. */
static void plant(world *sim, body_kind kind, int32_t number, point root) {
    bodies *const all = &sim->bodies;
    sim->planting[kind - BODY_PAD][number] = (lily_plot){true, root};
    for (body *each = all->items; each < all->items + all->count; each++) {
        if (each->kind == kind && number-- == 0) {
            each->lily.root = root;
            each->lily.slack = clumps_slack(sim, each, root);
        }
    }
}

void planting_apply(world *sim, const event *due) {
    const double *const part = due->value.part;
    if (due->kind == EVENT_REPLANT) {
        memset(sim->planting, 0, sizeof sim->planting);
        bodies_remove_from(sim, BODY_PAD);
    } else {
        plant(sim, due->kind == EVENT_PAD ? BODY_PAD : BODY_FLOWER,
              (int32_t)clamped(part[0], 1, MOST_PADS) - 1, (point){part[1], part[2]});
    }
}

void planting_note(const world *sim, timeline *events) {
    for (body_kind kind = BODY_PAD; kind <= BODY_FLOWER; kind++) {
        for (int32_t number = 0; number < MOST_PADS; number++) {
            const lily_plot *const chosen = &sim->planting[kind - BODY_PAD][number];
            if (chosen->is_planted) {
                note(events, kind, number, chosen->root);
            }
        }
    }
}

void planting_note_as_they_lie(const world *sim, timeline *events) {
    int32_t counts[BODY_KIND_COUNT] = {0};
    for (int32_t i = 0; i < sim->bodies.count; i++) {
        body each = sim->bodies.items[i];
        if (body_is_rooted(&each)) {
            if (each.held) {
                lily_jump(sim, &each);
            }
            note(events, each.kind, counts[each.kind]++, each.lily.root);
        }
    }
}
