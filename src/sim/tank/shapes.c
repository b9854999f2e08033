/* Only sums and products, so that the depths are the same on every processor. */
#include "shapes.h"

#include "common/numbers.h"

#include <string.h>

enum {
    ARC_SIDES = OUTLINE_CORNERS / 2,
    SLICES = 8 /* of a row of pixels, for a smooth edge */
};

/* Both are shares of the line's length: along it from its middle, and to its left. */
static point beside(const piece *shape, double aspect, double along, double aside) {
    const point on = point_between(shape->from, shape->to, 0.5 + along);
    return (point){on.x + aside * (shape->to.y - shape->from.y) / aspect,
                   on.y - aside * (shape->to.x - shape->from.x) * aspect};
}

/* A lens has half of its breadth on each side. */
static double share_to_left(const piece *shape) {
    return shape->kind == EVENT_LENS ? 0.5 : 1;
}

point shape_top(const piece *shape, double stage_aspect) {
    return beside(shape, stage_aspect, 0, shape->breadth * share_to_left(shape));
}

double shape_breadth_at(const piece *shape, double stage_aspect, point on_stage) {
    const point line = {(shape->to.x - shape->from.x) * stage_aspect, shape->to.y - shape->from.y};
    const point away = {(on_stage.x - shape->from.x) * stage_aspect, on_stage.y - shape->from.y};
    return (away.x * line.y - away.y * line.x) / (line.x * line.x + line.y * line.y) /
           share_to_left(shape);
}

/* Two arcs of a circle. The tangent of half the angle from an arc's middle runs from -breadth to
 * breadth. */
static outline lens_outline(const piece *lens, double aspect) {
    const double radius = (1 + lens->breadth * lens->breadth) / (4 * lens->breadth);
    outline made = {.count = 2 * ARC_SIDES};
    for (int32_t i = 0; i < ARC_SIDES; i++) {
        const double tangent = lens->breadth * (2.0 * i / ARC_SIDES - 1);
        const double along = 2 * radius * tangent / (1 + tangent * tangent);
        const double aside = lens->breadth / 2 - along * tangent;
        made.corners[i] = beside(lens, aspect, along, aside);
        made.corners[ARC_SIDES + i] = beside(lens, aspect, -along, -aside);
    }
    return made;
}

outline shape_outline(const piece *shape, double stage_aspect) {
    if (shape->kind == EVENT_LENS) {
        return lens_outline(shape, stage_aspect);
    }
    if (shape->kind == EVENT_PRISM) {
        return (outline){{shape->from, shape->to, shape_top(shape, stage_aspect)}, 3};
    }
    return (outline){{shape->from, shape->to, beside(shape, stage_aspect, 0.5, shape->breadth),
                      beside(shape, stage_aspect, -0.5, shape->breadth)},
                     4};
}

static range widened(range span, double number) {
    return (range){fmin(span.low, number), fmax(span.high, number)};
}

void outline_widen(const outline *around, range bounds[2]) {
    for (int32_t i = 0; i < around->count; i++) {
        bounds[0] = widened(bounds[0], around->corners[i].x);
        bounds[1] = widened(bounds[1], around->corners[i].y);
    }
}

range outline_in_row(const outline *around, double y) {
    range inside = {INFINITY, -INFINITY};
    point last = around->corners[around->count - 1];
    for (int32_t i = 0; i < around->count; last = around->corners[i++]) {
        const point next = around->corners[i];
        if ((last.y <= y) != (next.y <= y)) {
            inside = widened(inside, mixed(last.x, next.x, (y - last.y) / (next.y - last.y)));
        }
    }
    return inside;
}

static void paint_row(const mask *depth, const outline *around, int32_t y, uint8_t level) {
    const int32_t width = depth->size.width;
    uint8_t *const row = depth->levels + (ptrdiff_t)y * width;
    range slices[SLICES];
    range touched = {width, 0};
    range filled = {0, width};
    for (int32_t i = 0; i < SLICES; i++) {
        const range inside = outline_in_row(around, (y + (i + 0.5) / SLICES) / depth->size.height);
        slices[i] = (range){clamped(inside.low, 0, 1) * width, clamped(inside.high, 0, 1) * width};
        touched = (range){fmin(touched.low, slices[i].low), fmax(touched.high, slices[i].high)};
        filled = (range){fmax(filled.low, slices[i].low), fmin(filled.high, slices[i].high)};
    }
    for (int32_t x = (int32_t)touched.low; x < touched.high;) {
        if (x >= filled.low && x + 1 <= filled.high) {
            memset(row + x, level, (size_t)((int32_t)filled.high - x));
            x = (int32_t)filled.high;
            continue;
        }
        double covered = 0;
        for (int32_t i = 0; i < SLICES; i++) {
            covered += clamped(fmin(slices[i].high, x + 1) - fmax(slices[i].low, x), 0, 1);
        }
        row[x] = (uint8_t)rounded(mixed(row[x], level, covered / SLICES));
        x++;
    }
}

void shape_paint(const mask *depth, const piece *shape, double stage_aspect) {
    const outline around = shape_outline(shape, stage_aspect);
    const int32_t height = depth->size.height;
    range bounds[2] = {{INFINITY, -INFINITY}, {INFINITY, -INFINITY}};
    outline_widen(&around, bounds);
    for (int32_t y = (int32_t)(clamped(bounds[1].low, 0, 1) * height);
         y < clamped(bounds[1].high, 0, 1) * height; y++) {
        paint_row(depth, &around, y, (uint8_t)rounded(shape->speed * UINT8_MAX));
    }
}
