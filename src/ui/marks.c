/* Everything is laid out on the water, in cells, and then projected. Lines have a dark edge, so
 * that they show on any water. */
#include "marks.h"

#include "common/numbers.h"
#include "common/text.h"
#include "sim/surface.h"
#include "view/pool/camera.h"

const colour PROBE_INK = {255, 150, 200, 255};
const colour INTENSITY_INK = {140, 240, 130, 255};
static const colour RULER_INK = {255, 222, 90, 255};
static const colour SOURCE_INK = {255, 128, 72, 255};
static const colour WALL_INK = {226, 220, 208, 255};
static const colour WATER_INK = {70, 200, 255, 255};
static const colour LAND_INK = {255, 110, 185, 255};
static const colour EDGE = {8, 20, 26, 215};

/* In points. */
static const double EDGE_WIDTH = 1.1;
static const double HANDLE = 11;
static const double SWIPE_WIDTH = 3;
static const double TRAIL_WIDTH = 8;
static const double ARROW_WIDTH = 4;
static const double ARROW_HEAD = 17;
static const double LABEL_HEIGHT = 19;
static const double LABEL_MARGIN = 6;
static const double CLOSEST_TICKS = 3.5;
static const double CLOSEST_NUMBERS = 30;

static const float NEAREST_DEPTH = 0.2F; /* nothing closer to the eye is marked */

typedef struct layout {
    mark_list *marks;
    const world *sim;
    point frame;
    mat4s to_clip;
    float level; /* of the pool's water */
} layout;

/* Not a number if it is behind the eye. */
static point seen_at(const layout *view, point on_stage) {
    point at = project(&view->sim->map, IN_STAGE, IN_VIEW, on_stage);
    if (view->sim->settings.mode == MODE_3D) {
        const point in_pool = project(&view->sim->map, IN_STAGE, IN_POOL, on_stage);
        const vec4s clip = glms_mat4_mulv(
            view->to_clip, (vec4s){{(float)in_pool.x, view->level, (float)in_pool.y, 1}});
        const double per_depth = clip.w > NEAREST_DEPTH ? 0.5 / clip.w : NAN;
        at = (point){0.5 + clip.x * per_depth, 0.5 - clip.y * per_depth};
    }
    return (point){at.x * view->frame.x, at.y * view->frame.y};
}

static point cell_seen_at(const layout *view, point cell) {
    return seen_at(view, project(&view->sim->map, IN_CELLS, IN_STAGE, cell));
}

static mark *add_line(const layout *view, point from, point to, double width, colour ink) {
    mark_list *const marks = view->marks;
    if (marks->count == MOST_MARKS || !isfinite(from.x + from.y + to.x + to.y)) {
        return NULL;
    }
    marks->items[marks->count] = (mark){from, to, width, ink, ""};
    return &marks->items[marks->count++];
}

static void add_label(const layout *view, point at, colour ink, int decimals, double number,
                      const char *unit) {
    mark *const label = add_line(view, at, at, 0, ink);
    if (label) {
        text_append(label->label, LABEL_BYTES, "%.*f%s", decimals, number, unit);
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
    add_line(view, seen_at(view, meter->from), seen_at(view, meter->to), 1.8, ink);
    const double end = fmin(line.length, (double)ticks * MOST_MARKS);
    for (int32_t cm = 0; cm <= end && view->marks->count < MOST_MARKS / 2; cm += ticks) {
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
    add_label(view, clear_of(view, line, line.length / 4, 26), ink, 0, degrees, "°");
}

static void add_handle(const layout *view, point at, colour ink, bool is_selected) {
    if (is_selected) {
        add_line(view, at, at, HANDLE + 10, INK);
        add_line(view, at, at, HANDLE + 4, DARK_INK);
    }
    add_line(view, at, at, HANDLE, ink);
}

static void add_handles(const layout *view, const piece *one, bool is_selected) {
    const colour inks[] = {SOURCE_INK, WALL_INK, RULER_INK, PROBE_INK, INTENSITY_INK};
    const colour ink = inks[one->kind - EVENT_SOURCE];
    const point from = seen_at(view, one->from);
    const point to = seen_at(view, one->to);
    const bool is_lake = view->sim->map.is_lake;
    if (one->kind == EVENT_SOURCE) {
        add_line(view, from, to, one->speed > 0 ? 0.8 : 2.5, ink);
    }
    if (!is_meter(one->kind) && !piece_is_point(one) && !is_lake) {
        add_angle(view, one, ink);
    }
    add_handle(view, from, ink, is_selected);
    add_handle(view, to, ink, is_selected);
}

static void add_meter(const layout *view, const piece *meter) {
    if (meter->kind != EVENT_PROBE) {
        add_scale(view, meter, meter->kind == EVENT_RULER ? RULER_INK : INTENSITY_INK);
        return;
    }
    const point at = seen_at(view, meter->from);
    const double arm = 11;
    add_line(view, (point){at.x - arm, at.y}, (point){at.x + arm, at.y}, 2, PROBE_INK);
    add_line(view, (point){at.x, at.y - arm}, (point){at.x, at.y + arm}, 2, PROBE_INK);
}

/* In 2D land is only the dry picture, in which so thin a wall would be lost. */
static void add_walls(const layout *view) {
    const world *const sim = view->sim;
    for (int32_t i = 0; i < sim->shore.walls.count && sim->settings.mode == MODE_2D; i++) {
        const dab *const wall = &sim->shore.walls.items[i];
        const point from = seen_at(view, wall->from);
        const point edge = {wall->from.x + wall->radius / fmax(sim->map.stage_aspect, 1),
                            wall->from.y};
        const double width = 2 * (distance_between(from, seen_at(view, edge)) - EDGE_WIDTH);
        add_line(view, from, seen_at(view, wall->to), fmax(width, 1), WALL_INK);
    }
}

static void add_arrow(const layout *view, const piece *arrow, bool is_selected) {
    const colour ink = is_selected ? ACCENT : INK;
    const point from = seen_at(view, arrow->from);
    const point tip = seen_at(view, arrow->to);
    const point neck =
        point_between(tip, from, fmin(ARROW_HEAD / distance_between(from, tip), 0.5));
    const point aside = {(tip.y - neck.y) * 0.6, (neck.x - tip.x) * 0.6};
    add_handle(view, from, ink, is_selected);
    add_line(view, from, tip, ARROW_WIDTH, ink);
    add_line(view, (point){neck.x + aside.x, neck.y + aside.y}, tip, ARROW_WIDTH, ink);
    add_line(view, (point){neck.x - aside.x, neck.y - aside.y}, tip, ARROW_WIDTH, ink);
}

static void add_swipe(const layout *view, event_kind kind, point from, point to, double width) {
    add_line(view, seen_at(view, from), seen_at(view, to), width,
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
    layout view = {marks, sim, .frame = frame};
    marks->count = 0;
    if (sim->settings.mode == MODE_3D) {
        const camera lens = camera_now(sim);
        view.to_clip = camera_matrix(&lens);
        view.level = (float)surface_mean_level(sim);
    }
    const bool has_lake = settings_have_lake(&sim->settings);
    add_walls(&view);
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

/* All edges first, so that lines which meet are joined. */
void marks_paint(const painter *brush, const mark_list *marks, point corner) {
    for (int32_t i = 0; i < 2 * marks->count; i++) {
        mark one = marks->items[i % marks->count];
        const bool is_edge = i < marks->count;
        one.from = (point){one.from.x - corner.x, one.from.y - corner.y};
        one.to = (point){one.to.x - corner.x, one.to.y - corner.y};
        if (!one.label[0]) {
            paint_line(brush, one.from, one.to, one.width + 2 * EDGE_WIDTH * is_edge,
                       is_edge ? EDGE : one.ink);
        } else if (!is_edge) {
            paint_box(brush, box_of(brush, &one), LABEL_HEIGHT, EDGE);
            paint_text(brush, box_of(brush, &one), ALIGN_CENTRE, one.ink, one.label);
        }
    }
}
