/* Everything is laid out on the water, in cells, and then projected. Lines have a dark edge, so
 * that they show on any water. */
#include "marks.h"

#include "common/numbers.h"
#include "common/text.h"
#include "edit/handles.h"
#include "sim/tank/shapes.h"

#include <string.h>

const colour PROBE_INK = {255, 150, 200, 255};
const colour INTENSITY_INK = {140, 240, 130, 255};
static const colour RULER_INK = {255, 222, 90, 255};
const colour SOURCE_INK = {255, 128, 72, 255};
static const colour WALL_INK = {226, 220, 208, 255};
static const colour SHAPE_INK = {250, 236, 180, 255};
static const colour IN_INK = {255, 170, 70, 255};
static const colour OUT_INK = {225, 150, 255, 255};
static const colour WATER_INK = {70, 200, 255, 255};
static const colour LAND_INK = {255, 110, 185, 255};
static const colour EDGE = {8, 20, 26, 215};

/* In points. */
static const double EDGE_WIDTH = 1.1;
static const double HANDLE = 13;
static const double SWIPE_WIDTH = 3;
static const double TRAIL_WIDTH = 8;
static const double ARROW_WIDTH = 4;
static const double ARROW_HEAD = 17;
static const double LABEL_HEIGHT = 19;
static const double LABEL_MARGIN = 6;
static const double LABEL_REACH = 45; /* one this far outside the view is drawn into it */
static const double LETTER_WIDTH = 8; /* at most, in a number */
static const double CLOSEST_TICKS = 3.5;
static const double CLOSEST_NUMBERS = 30;

/* In radii of the protractor. */
static const double BAR_PLACE = 0.66;
static const double BAR_REACH = 0.3; /* to each side of its arm */

typedef struct layout {
    mark_list *marks;
    const world *sim;
    sight eye;
} layout;

static point cell_seen_at(const layout *view, point cell) {
    return seen_at(&view->eye, project(&view->sim->map, IN_CELLS, IN_STAGE, cell));
}

static mark *add_line(const layout *view, point from, point to, double width, colour ink) {
    mark_list *const marks = view->marks;
    if (marks->count == MOST_MARKS || !isfinite(from.x + from.y + to.x + to.y)) {
        return NULL;
    }
    marks->items[marks->count] = (mark){from, to, width, ink, ""};
    return &marks->items[marks->count++];
}

static double drawn_in(double place, double half, double length) {
    const bool is_near = place > -LABEL_REACH && place < length + LABEL_REACH;
    return is_near ? clamped(place, half, length - half) : place;
}

static void add_label(const layout *view, point at, colour ink, int decimals, double number,
                      const char *unit) {
    mark *const label = add_line(view, at, at, 0, ink);
    if (label) {
        text_append(label->label, LABEL_BYTES, "%.*f%s", decimals, number, unit);
        const double half = LETTER_WIDTH * (double)strlen(label->label) / 2 + LABEL_MARGIN;
        label->from = label->to = (point){drawn_in(at.x, half, view->eye.frame.x),
                                          drawn_in(at.y, LABEL_HEIGHT / 2, view->eye.frame.y)};
    }
}

/* A line on the water, with its direction in cells for each cm. */
typedef struct track {
    point from, along;
    double length; /* cm */
} track;

static track track_of(const world *sim, const piece *one) {
    const point from = project(&sim->map, IN_STAGE, IN_CELLS, one->from);
    const point to = project(&sim->map, IN_STAGE, IN_CELLS, one->to);
    const double length = meters_length(&sim->map, one);
    return (track){from,
                   length > 0 ? (point){(to.x - from.x) / length, (to.y - from.y) / length}
                              : (point){1 / CM_PER_CELL, 0},
                   length};
}

/* Both in cm. `aside` is to the left of the way along. */
static point beside(const layout *view, track line, double along, double aside) {
    return cell_seen_at(view, (point){line.from.x + along * line.along.x + aside * line.along.y,
                                      line.from.y + along * line.along.y - aside * line.along.x});
}

/* This many points to that side of it, as it is seen. */
static point clear_of(const layout *view, track line, double along, double points) {
    const point on = beside(view, line, along, 0);
    const point off = beside(view, line, along, 1);
    return point_between(on, off, points / distance_between(on, off));
}

static void add_scale(const layout *view, const piece *meter, colour ink) {
    const track line = track_of(view->sim, meter);
    const double middle = line.length / 2;
    const double per_cm =
        distance_between(beside(view, line, middle, 0), beside(view, line, middle + 1, 0));
    const int32_t ticks = meter->kind == EVENT_RULER && per_cm >= CLOSEST_TICKS ? 1 : 5;
    const int32_t numbers = per_cm * 10 >= CLOSEST_NUMBERS ? 10 : 50;
    const int32_t most_marks = view->marks->count + MOST_MARKS / 4;
    add_line(view, seen_at(&view->eye, meter->from), seen_at(&view->eye, meter->to), 1.8, ink);
    const double end = fmin(line.length + 0.05, (double)ticks * MOST_MARKS);
    for (int32_t cm = 0; cm <= end && view->marks->count < most_marks; cm += ticks) {
        const double height = cm % 10 == 0 ? 11 : (cm % 5 == 0 ? 8 : 4.5);
        add_line(view, beside(view, line, cm, 0), clear_of(view, line, cm, height), 1.1, ink);
        if (cm % numbers == 0) {
            add_label(view, clear_of(view, line, cm, 26), ink, 0, cm, "");
        }
    }
    if (meter->kind == EVENT_RULER) {
        const double upright = fabs(line.along.y) * CM_PER_CELL;
        add_label(view, clear_of(view, line, middle, -18 - 24 * upright), ink, 1, line.length,
                  " cm");
    }
}

/* Anticlockwise from the horizontal, as on a protractor. */
static void add_angle(const layout *view, const piece *one, colour ink) {
    const track line = track_of(view->sim, one);
    const int32_t degrees = rounded(atan2(-line.along.y, line.along.x) * 180 / PI + 360) % 180;
    const point middle = point_between(one->from, one->to, 0.5);
    const double shown = projection_cells_between(&view->sim->map, IN_STAGE, middle,
                                                  handle_place(view->sim, one, GRIP_FROM));
    add_label(view, clear_of(view, line, line.length / 2 - shown * CM_PER_CELL * 0.7, 26), ink, 0,
              degrees, "°");
}

static void add_handle(const layout *view, point at, colour ink, bool is_selected) {
    if (is_selected) {
        add_line(view, at, at, HANDLE + 10, INK);
        add_line(view, at, at, HANDLE + 4, DARK_INK);
    }
    add_line(view, at, at, HANDLE, ink);
}

/* Its speed, and a prism's angle at its tip. */
static void add_shape_labels(const layout *view, const piece *shape) {
    const world *const sim = view->sim;
    const point base = point_between(shape->from, shape->to, 0.5);
    const point top = handle_place(sim, shape, GRIP_TOP);
    add_label(view,
              seen_at(&view->eye, point_between(base, top, shape->kind == EVENT_LENS ? 0 : 0.4)),
              SHAPE_INK, 0, 100 * shape->speed, "%");
    if (shape->kind == EVENT_PRISM) {
        const point tip = seen_at(&view->eye, top);
        const point foot = seen_at(&view->eye, base);
        add_label(view, point_between(tip, foot, 28 / distance_between(tip, foot)), SHAPE_INK, 0,
                  2 * atan2(0.5, shape->breadth) / radians(1), "°");
    }
}

static void add_handles(const layout *view, const piece *one, bool is_selected) {
    const colour inks[] = {SOURCE_INK, WALL_INK, SHAPE_INK, SHAPE_INK,    SHAPE_INK,
                           RULER_INK,  INK,      PROBE_INK, INTENSITY_INK};
    const colour ink = inks[one->kind - EVENT_SOURCE];
    const colour grip_inks[GRIP_COUNT] = {ink, ink, ink, ink, IN_INK, OUT_INK};
    if (one->kind == EVENT_SOURCE) {
        add_line(view, seen_at(&view->eye, one->from), seen_at(&view->eye, one->to),
                 one->speed > 0 ? 0.8 : 2.5, ink);
    }
    if (one->kind <= EVENT_SLAB && !piece_is_point(one) && !view->sim->map.is_lake) {
        add_angle(view, one, ink);
    }
    if (is_shape(one->kind) && !piece_is_point(one)) {
        add_shape_labels(view, one);
    }
    for (piece_grip handle = GRIP_FROM; handle < GRIP_COUNT; handle++) {
        if (has_handle(one, handle)) {
            add_handle(view, seen_at(&view->eye, handle_place(view->sim, one, handle)),
                       grip_inks[handle], is_selected);
        }
    }
}

/* Narrows `shares` of the way from one number to another to those that lie from 0 to 1. */
static range within_one(range shares, double from, double to) {
    const double at_zero = -from / (to - from);
    const double at_one = (1 - from) / (to - from);
    return (range){fmax(shares.low, fmin(at_zero, at_one)),
                   fmin(shares.high, fmax(at_zero, at_one))};
}

static void add_within_water(const layout *view, point from, point to) {
    const point start = project(&view->sim->map, IN_STAGE, IN_FRAME, from);
    const point end = project(&view->sim->map, IN_STAGE, IN_FRAME, to);
    const range wet = within_one(within_one((range){0, 1}, start.x, end.x), start.y, end.y);
    if (wet.low < wet.high) {
        add_line(view, seen_at(&view->eye, point_between(from, to, wet.low)),
                 seen_at(&view->eye, point_between(from, to, wet.high)), 1.6, SHAPE_INK);
    }
}

/* The sand's own edge sways with the waves, and in 3D it lies on the bed. */
static void add_outline(const layout *view, const piece *shape) {
    const outline around = shape_outline(shape, view->sim->map.stage_aspect);
    for (int32_t i = 0; i < around.count; i++) {
        add_within_water(view, around.corners[i], around.corners[(i + 1) % around.count]);
    }
}

static void add_head(const layout *view, point tip, point from, double length, double width,
                     colour ink) {
    const point neck = point_between(tip, from, fmin(length / distance_between(from, tip), 0.5));
    const point aside = {(tip.y - neck.y) * 0.6, (neck.x - tip.x) * 0.6};
    add_line(view, (point){neck.x + aside.x, neck.y + aside.y}, tip, width, ink);
    add_line(view, (point){neck.x - aside.x, neck.y - aside.y}, tip, width, ink);
}

static point on_dial(const layout *view, const piece *protractor, double degrees, double out) {
    return seen_at(&view->eye, protractor_point(view->sim, protractor, degrees, out));
}

/* Waves show their crests and not their rays, so a bar across the arm is laid along a crest. The
 * angle is from the nearer half of the normal. */
static void add_arm(const layout *view, const piece *protractor, bool is_outgoing) {
    const colour ink = is_outgoing ? OUT_INK : IN_INK;
    const double degrees = protractor->arms[is_outgoing];
    const point centre = seen_at(&view->eye, protractor->from);
    const point tip = on_dial(view, protractor, degrees, 1);
    piece bar = *protractor; /* as a protractor whose normal is the arm */
    bar.from = protractor_point(view->sim, protractor, degrees, BAR_PLACE);
    bar.to = protractor_point(view->sim, protractor, degrees, BAR_PLACE + BAR_REACH);
    add_line(view, centre, tip, 2.2, ink);
    add_line(view, on_dial(view, &bar, -90, 1), on_dial(view, &bar, 90, 1), 2.2, ink);
    add_head(view, point_between(centre, tip, is_outgoing ? 0.42 : 0.3), is_outgoing ? centre : tip,
             9, 2.2, ink);
    add_label(view, point_between(centre, tip, 1 + 28 / distance_between(centre, tip)), ink, 0,
              90 - fabs(90 - fabs(degrees)), "°");
}

static void add_protractor(const layout *view, const piece *protractor) {
    const colour ink = view->sim->settings.contrast ? WATER_INK : INK; /* crests are white there */
    const int32_t stride = 5;                                          /* degrees */
    const int32_t dashes = 7;
    const point tip = seen_at(&view->eye, protractor->to);
    const point tail = on_dial(view, protractor, 180, 1);
    const double radius = distance_between(tip, tail) / 2;
    const int32_t ticks = radius * radians(stride) >= 2 * CLOSEST_TICKS ? stride : 2 * stride;
    for (int32_t degrees = 0; degrees < 360; degrees += stride) {
        const point rim = on_dial(view, protractor, degrees, 1);
        const double inward = degrees % 30 == 0 ? 0.1 : (degrees % 10 == 0 ? 0.06 : 0.03);
        add_line(view, rim, on_dial(view, protractor, degrees + stride, 1), 1.1, ink);
        if (degrees % ticks == 0) {
            add_line(view, rim, on_dial(view, protractor, degrees, 1 - inward), 1.1, ink);
        }
    }
    add_line(view, on_dial(view, protractor, -90, 1), on_dial(view, protractor, 90, 1), 1.1, ink);
    for (int32_t i = 0; i < dashes; i++) {
        add_line(view, point_between(tip, tail, i / (dashes - 0.4)),
                 point_between(tip, tail, (i + 0.6) / (dashes - 0.4)), 2.2, ink);
    }
    add_arm(view, protractor, false);
    add_arm(view, protractor, true);
}

static void add_meter(const layout *view, const piece *meter) {
    if (meter->kind == EVENT_PROTRACTOR) {
        add_protractor(view, meter);
        return;
    }
    if (meter->kind != EVENT_PROBE) {
        add_scale(view, meter, meter->kind == EVENT_RULER ? RULER_INK : INTENSITY_INK);
        return;
    }
    const point at = seen_at(&view->eye, meter->from);
    const double arm = 11;
    add_line(view, (point){at.x - arm, at.y}, (point){at.x + arm, at.y}, 2, PROBE_INK);
    add_line(view, (point){at.x, at.y - arm}, (point){at.x, at.y + arm}, 2, PROBE_INK);
}

/* In 2D land is only the dry picture, in which so thin a wall would be lost. */
static void add_walls(const layout *view) {
    const world *const sim = view->sim;
    for (int32_t i = 0; i < sim->shore.walls.count && sim->settings.mode == MODE_2D; i++) {
        const dab *const wall = &sim->shore.walls.items[i];
        const point from = seen_at(&view->eye, wall->from);
        const point edge = {wall->from.x + wall->radius / fmax(sim->map.stage_aspect, 1),
                            wall->from.y};
        const double width = 2 * (distance_between(from, seen_at(&view->eye, edge)) - EDGE_WIDTH);
        add_line(view, from, seen_at(&view->eye, wall->to), fmax(width, 1), WALL_INK);
    }
}

static void add_arrow(const layout *view, const piece *arrow, bool is_selected) {
    const colour ink = is_selected ? ACCENT : INK;
    const point from = seen_at(&view->eye, arrow->from);
    const point tip = seen_at(&view->eye, arrow->to);
    add_handle(view, from, ink, is_selected);
    add_line(view, from, tip, ARROW_WIDTH, ink);
    add_head(view, tip, from, ARROW_HEAD, ARROW_WIDTH, ink);
}

static void add_swipe(const layout *view, event_kind kind, point from, point to, double width) {
    add_line(view, seen_at(&view->eye, from), seen_at(&view->eye, to), width,
             kind == EVENT_MARK_WATER ? WATER_INK : LAND_INK);
}

static void add_for_tools(const layout *view, const toolbox *tools) {
    const world *const sim = view->sim;
    const trail *const swiped = &tools->swiped;
    for (int32_t i = 0; i < sim->apparatus.count; i++) {
        const piece *const one = &sim->apparatus.items[i];
        if (one->kind == EVENT_ARROW && tools->chosen == TOOL_ARROW && sim->map.is_lake) {
            add_arrow(view, one, i == tools->selected);
        } else if (event_is_swipe(one->kind) && tool_swipes(tools->chosen) && sim->map.is_lake) {
            add_swipe(view, one->kind, one->from, one->to, SWIPE_WIDTH);
        } else if (event_is_tank_piece(one->kind) && tools->shows_handles &&
                   (!settings_have_lake(&sim->settings) || one->kind == EVENT_SOURCE)) {
            add_handles(view, one, i == tools->selected);
        }
    }
    for (int32_t i = 1; i < swiped->count; i++) {
        add_swipe(view, swiped->kind, swiped->corners[i - 1], swiped->corners[i], TRAIL_WIDTH);
    }
}

void marks_gather(mark_list *marks, const world *sim, const toolbox *tools, point frame) {
    const layout view = {marks, sim, sight_of(sim, frame)};
    marks->count = 0;
    const bool has_lake = settings_have_lake(&sim->settings);
    add_walls(&view);
    const bool is_outlined = !has_lake && sim->settings.look == LOOK_WATER;
    for (int32_t i = 0; i < sim->shore.shapes.count && is_outlined; i++) {
        add_outline(&view, &sim->shore.shapes.items[i]);
    }
    for (int32_t i = 0; i < sim->apparatus.count && !has_lake; i++) {
        if (is_meter(sim->apparatus.items[i].kind)) {
            add_meter(&view, &sim->apparatus.items[i]);
        }
    }
    if (tools) {
        add_for_tools(&view, tools);
    }
}

static box box_of(const painter *brush, const mark *one) {
    if (one->label[0]) {
        const double width = text_width(brush, one->label) + 2 * LABEL_MARGIN;
        return (box){one->from.x - width / 2, one->from.y - LABEL_HEIGHT / 2, width, LABEL_HEIGHT};
    }
    return box_grown((box){fmin(one->from.x, one->to.x), fmin(one->from.y, one->to.y),
                           fabs(one->to.x - one->from.x), fabs(one->to.y - one->from.y)},
                     one->width / 2 + EDGE_WIDTH);
}

box marks_bounds(const painter *brush, const mark_list *marks) {
    point low = {INFINITY, INFINITY};
    point high = {-INFINITY, -INFINITY};
    for (int32_t i = 0; i < marks->count; i++) {
        const box each = box_of(brush, &marks->items[i]);
        low = (point){fmin(low.x, each.x), fmin(low.y, each.y)};
        high = (point){fmax(high.x, each.x + each.width), fmax(high.y, each.y + each.height)};
    }
    return (box){low.x, low.y, high.x - low.x, high.y - low.y};
}

static mark seen_from(mark one, point corner) {
    one.from = (point){one.from.x - corner.x, one.from.y - corner.y};
    one.to = (point){one.to.x - corner.x, one.to.y - corner.y};
    return one;
}

/* All edges first, so that lines which meet are joined, and labels last, so that none is crossed.
 */
void marks_paint(const painter *brush, const mark_list *marks, point corner) {
    for (int32_t i = 0; i < 2 * marks->count; i++) {
        const mark one = seen_from(marks->items[i % marks->count], corner);
        const bool is_edge = i < marks->count;
        if (!one.label[0]) {
            paint_line(brush, one.from, one.to, one.width + 2 * EDGE_WIDTH * is_edge,
                       is_edge ? EDGE : one.ink);
        }
    }
    for (int32_t i = 0; i < marks->count; i++) {
        const mark one = seen_from(marks->items[i], corner);
        if (one.label[0]) {
            paint_box(brush, box_of(brush, &one), LABEL_HEIGHT, EDGE);
            paint_text(brush, box_of(brush, &one), ALIGN_CENTRE, one.ink, one.label);
        }
    }
}
