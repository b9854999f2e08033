/* A dab is stored, and replayed, as the event that paints it. */
#include "dab.h"

#include "common/numbers.h"

dab dab_of_event(const event *painted) {
    const double *const part = painted->value.part;
    return (dab){{part[0], part[1]}, {part[2], part[3]}, part[4], painted->kind, .speed = part[5]};
}

void dab_note(timeline *events, dab painted) {
    timeline_note(events, painted.kind,
                  (value){{painted.from.x, painted.from.y, painted.to.x, painted.to.y,
                           painted.radius, painted.speed}});
}

bool same_dab(dab a, dab b) {
    return a.from.x == b.from.x && a.from.y == b.from.y && a.to.x == b.to.x && a.to.y == b.to.y &&
           a.radius == b.radius && a.kind == b.kind && a.speed == b.speed;
}

static uint8_t painted_level(const dab *brush, int32_t level, int32_t goal, int32_t covered) {
    if (brush->kind == EVENT_PAINT_SHALLOWS) {
        return (uint8_t)(level + (goal - level) * covered / UINT8_MAX);
    }
    return (uint8_t)(goal ? larger(level, covered) : smaller(level, UINT8_MAX - covered));
}

void dab_paint(const mask *canvas, const dab *brush) {
    const extent size = canvas->size;
    const int32_t goal = rounded((brush->kind == EVENT_PAINT_WATER ? 1 : brush->speed) * UINT8_MAX);
    const point from = {brush->from.x * size.width, brush->from.y * size.height};
    const point to = {brush->to.x * size.width, brush->to.y * size.height};
    const double radius = brush->radius * smaller(size.width, size.height);
    const int32_t bottom = (int32_t)clamped(fmax(from.y, to.y) + radius + 2, 0, size.height);
    for (int32_t y = (int32_t)clamped(fmin(from.y, to.y) - radius - 1, 0, size.height); y < bottom;
         y++) {
        uint8_t *const row = canvas->levels + (ptrdiff_t)y * size.width;
        const range near = reach_in_row(from, to, radius + 1, y + 0.5);
        const int32_t right = (int32_t)clamped(near.high + 1, 0, size.width);
        for (int32_t x = (int32_t)clamped(near.low, 0, size.width); x < right; x++) {
            if (row[x] == goal) {
                continue; /* as most of a dab is, after the one before it */
            }
            const double inside =
                radius + 0.5 - distance_to_line((point){x + 0.5, y + 0.5}, from, to);
            const int32_t covered = mask_snapped((int32_t)(clamped(inside, 0, 1) * UINT8_MAX));
            row[x] = painted_level(brush, row[x], goal, covered);
        }
    }
}
