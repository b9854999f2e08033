/* A list in the order of placing, which only events change. */
#include "apparatus.h"

static const struct {
    int32_t most;
    const char *name;
} LIMITS[] = {[EVENT_SOURCE] = {MAX_SOURCES, "sources"},
              [EVENT_WALL] = {MAX_WALLS, "walls"},
              [EVENT_SLAB] = {MAX_SHAPES, "slabs"},
              [EVENT_PRISM] = {MAX_SHAPES, "prisms"},
              [EVENT_LENS] = {MAX_SHAPES, "lenses"},
              [EVENT_ARROW] = {MAX_ARROWS, "arrows"},
              [EVENT_MARK_WATER] = {MAX_SWIPES, "swipes over water"},
              [EVENT_MARK_LAND] = {MAX_SWIPES, "swipes over land"}};

/* The two numbers that follow the ends in a piece's event. */
static double *number_of(piece *one, bool is_second) {
    if (one->kind == EVENT_WALL) {
        return is_second ? &one->spacing : &one->gap;
    }
    if (one->kind == EVENT_PROTRACTOR) {
        return &one->arms[is_second];
    }
    if (is_second) {
        return &one->speed;
    }
    return is_shape(one->kind) ? &one->breadth : &one->wavelength;
}

static value value_of(piece one) {
    return (value){{one.from.x, one.from.y, one.to.x, one.to.y, *number_of(&one, false),
                    *number_of(&one, true), one.phase}};
}

piece piece_of_event(const event *placed) {
    const double *const part = placed->value.part;
    piece made = {placed->kind, .from = {part[0], part[1]}, .to = {part[2], part[3]}};
    *number_of(&made, false) = part[4];
    *number_of(&made, true) = part[5];
    made.phase = part[6];
    return made;
}

void piece_note(timeline *events, const piece *one) {
    timeline_note(events, one->kind, value_of(*one));
}

bool same_piece(const piece *a, const piece *b) {
    return a->kind == b->kind && same_value(value_of(*a), value_of(*b));
}

void apparatus_remove(apparatus *all, event_kind kind) {
    int32_t kept = 0;
    for (int32_t i = 0; i < all->count; i++) {
        all->items[kept] = all->items[i];
        kept += all->items[i].kind != kind;
    }
    all->count = kept;
}

void apparatus_remove_at(apparatus *all, int32_t place) {
    all->count--;
    for (int32_t i = place; i < all->count; i++) {
        all->items[i] = all->items[i + 1];
    }
}

bool apparatus_apply(apparatus *all, const event *change, problem *why) {
    const event_kind kind = change->kind;
    if (kind == EVENT_NO_APPARATUS) {
        all->count = 0;
    } else if (kind == EVENT_NO_SOURCES || is_meter(kind)) {
        apparatus_remove(all, is_meter(kind) ? kind : EVENT_SOURCE);
    }
    if (!event_is_piece(kind)) {
        return true;
    }
    if (!is_meter(kind) && apparatus_count(all, kind) == LIMITS[kind].most) {
        return FAIL(why, "the limit is %d %s; remove one first", LIMITS[kind].most,
                    LIMITS[kind].name);
    }
    all->items[all->count++] = piece_of_event(change);
    return true;
}

void apparatus_note(timeline *events, const apparatus *all) {
    timeline_note(events, EVENT_NO_APPARATUS, (value){{0}});
    for (int32_t i = 0; i < all->count; i++) {
        piece_note(events, &all->items[i]);
    }
}

int32_t apparatus_count(const apparatus *all, event_kind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < all->count; i++) {
        count += all->items[i].kind == kind;
    }
    return count;
}

const piece *apparatus_newest(const apparatus *all, event_kind kind) {
    for (int32_t i = all->count - 1; i >= 0; i--) {
        if (all->items[i].kind == kind) {
            return &all->items[i];
        }
    }
    return NULL;
}

bool apparatus_has_meter(const apparatus *all) {
    bool any = false;
    for (int32_t i = 0; i < all->count; i++) {
        any |= is_meter(all->items[i].kind);
    }
    return any;
}

bool apparatus_has_tank_piece(const apparatus *all) {
    bool any = false;
    for (int32_t i = 0; i < all->count; i++) {
        any |= event_is_tank_piece(all->items[i].kind);
    }
    return any;
}

bool events_make_tank(const timeline *events) {
    for (size_t i = 0; i < events->count; i++) {
        if (events->events[i].kind == EVENT_SOURCE || is_meter(events->events[i].kind)) {
            return true;
        }
    }
    return false;
}
