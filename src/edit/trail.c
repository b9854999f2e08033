/* A corner stays only where the path bends. */
#include "trail.h"

#include "common/numbers.h"

/* In heights of the view, so that a swipe gets finer with the zoom. */
static const double SHORTEST_PART = 0.04;
static const double LEAST_BEND = 0.006;

static point within_picture(trail *self, point at) {
    const point within = {clamped(at.x, 0, 1), clamped(at.y, 0, 1)};
    self->touches_picture |= within.x == at.x && within.y == at.y;
    return within;
}

void trail_begin(trail *self, event_kind kind, point on_stage) {
    *self = (trail){kind, .count = 2};
    self->corners[0] = self->corners[1] = within_picture(self, on_stage);
}

void trail_extend(trail *self, const world *sim, point on_stage) {
    if (self->count == 0) {
        return;
    }
    point *const last = &self->corners[self->count - 1];
    if (!self->touches_picture) { /* it starts where it comes onto the picture */
        trail_begin(self, self->kind, on_stage);
        return;
    }
    const point at = within_picture(self, on_stage);
    if (at.x != on_stage.x || at.y != on_stage.y) {
        return;
    }
    const point seen = world_in_view_heights(sim, at);
    const point before = world_in_view_heights(sim, last[-1]);
    if (distance_between(before, seen) < SHORTEST_PART || self->count == MOST_CORNERS) {
        *last = at;
        return;
    }
    if (self->count > 2 &&
        distance_to_line(before, world_in_view_heights(sim, last[-2]), seen) < LEAST_BEND) {
        last[-1] = *last = at;
    } else {
        *last = last[1] = at;
        self->count++;
    }
}

const char *trail_note(const trail *self, const world *sim, timeline *events) {
    if (!self->touches_picture) {
        return "That swipe is outside the picture";
    }
    if (apparatus_count(&sim->apparatus, self->kind) + self->count > MAX_SWIPES) {
        return "There are too many swipes; finish with the brush, or Start again";
    }
    for (int32_t i = 1; i < self->count; i++) {
        const piece part = {self->kind, .from = self->corners[i - 1], .to = self->corners[i]};
        if (i == 1 || !piece_is_point(&part)) {
            piece_note(events, &part);
        }
    }
    return NULL;
}
