/* A change is made to a copy of the apparatus, which then takes the place of the whole. */
#include "arranging.h"

#include "common/numbers.h"
#include "handles.h"
#include "sim/tank/shapes.h"
#include "sim/tank/sources.h"

/* Points. A shorter drag is a click; for a new piece, one within REACH is. */
static const double SLIP = 5;

static const double ROUND_DEGREES = 15; /* a dragged end snaps to a multiple of this angle */
static const double SNAP_DEGREES = 1.5;
static const double USUAL_ROWS = 216;       /* in a tank of fewer cells, the usual pieces shrink */
static const double PROTRACTOR_SHARE = 0.3; /* its radius, of the tank's shorter side */
static const double LEAST_BREADTH = 0.05;

/* What each tool makes after a mere click: half of its line in cells, and a shape's breadth. The
 * prism has an angle of 40 degrees, since waves from the side would not get out of one of 60. */
static const struct {
    point half;
    double breadth;
} USUAL[TOOL_ARROW + 1] = {[TOOL_LINE] = {.half = {0, 60}},      [TOOL_WALL] = {.half = {45, -45}},
                           [TOOL_SLAB] = {{-45, 77.942}, 0.5},   [TOOL_PRISM] = {{50, 0}, 1.374},
                           [TOOL_LENS] = {{0, 75}, 0.3},         [TOOL_RULER] = {.half = {50, 0}},
                           [TOOL_INTENSITY] = {.half = {0, 100}}};

typedef enum tank_condition {
    FOR_EITHER,
    FOR_OWN_DAMPING, /* one that the user chose for a pond */
    FOR_METER,
    FOR_METER_OR_BED /* a source alone leaves a photo as it is framed */
} tank_condition;

/* The settings of a tank: only the experiment moves the water, its waves keep one speed, and
 * lengths are not distorted. */
static const struct {
    setting_id id;
    tank_condition when;
    double number;
} TANK_SETTINGS[] = {{SETTING_DAMPING, FOR_OWN_DAMPING, DAMPING_AUTO},
                     {SETTING_BREEZE, FOR_EITHER, 0},
                     {SETTING_RAIN, FOR_EITHER, 0},
                     {SETTING_WAVE_HEIGHT, FOR_EITHER, 0},
                     {SETTING_BALL, FOR_EITHER, false},
                     {SETTING_LOOK, FOR_METER, LOOK_WATER},
                     {SETTING_TILT, FOR_METER, 0},
                     {SETTING_FIT, FOR_METER_OR_BED, FIT_BARS}};

static sight sight_in_points(const world *sim, double density) {
    const extent size = sim->settings.size;
    return sight_of(sim, (point){size.width / density, size.height / density});
}

/* A meter's tool grabs only its own meter, so that it can be placed against a wall or a source. */
static bool can_grab(tool kind, event_kind grabbed, bool has_lake) {
    if (kind == TOOL_ARROW || !event_is_tank_piece(grabbed)) {
        return kind == TOOL_ARROW && grabbed == EVENT_ARROW;
    }
    return (!has_lake || grabbed == EVENT_SOURCE) &&
           (kind == TOOL_RIPPLE ||
            (tool_measures(kind) ? grabbed == tool_makes(kind) : !is_meter(grabbed)));
}

/* How far a press is from a piece's body, which is harder to grab than a handle. A shape gives way
 * to all that lies on it, and to the tools that might place something there. */
static double distance_to_body(const sight *eye, tool kind, const piece *one, point at) {
    if (!is_shape(one->kind)) {
        return REACH / 3 +
               distance_to_line(seen_at(eye, at), seen_at(eye, one->from), seen_at(eye, one->to));
    }
    const outline around = shape_outline(one, eye->sim->map.stage_aspect);
    const range inside = outline_in_row(&around, at.y);
    const bool is_held = at.x > inside.low && at.x < inside.high &&
                         (kind == TOOL_RIPPLE || is_shape(tool_makes(kind)));
    return is_held ? REACH : INFINITY;
}

/* The handle nearest to a press, or GRIP_WHOLE if none is within reach. The middle competes with
 * them, so that even a short piece can be moved. Of two in one place the later wins, so that a
 * protractor's arm can be taken off its normal. */
static piece_grip nearest_handle(const sight *eye, const piece *one, point pressed,
                                 double *distance) {
    piece_grip found = GRIP_WHOLE;
    *distance = distance_between(pressed, seen_at(eye, point_between(one->from, one->to, 0.5)));
    for (piece_grip each = GRIP_FROM; each < GRIP_COUNT; each++) {
        const double away =
            distance_between(pressed, seen_at(eye, handle_place(eye->sim, one, each)));
        if (has_handle(one, each) && away <= fmin(*distance + 1, REACH)) {
            found = each;
            *distance = away;
        }
    }
    return found;
}

/* Takes hold of what is nearest, if anything is within reach. */
static tool_use hold_nearest(const toolbox *tools, tool kind, const world *sim, point at) {
    const sight eye = sight_in_points(sim, tools->density);
    tool_use use = {kind, at, .held = -1, .pressed = seen_at(&eye, at), .density = tools->density};
    double nearest = REACH;
    for (int32_t i = 0; i < sim->apparatus.count; i++) {
        const piece *const one = &sim->apparatus.items[i];
        if (!can_grab(kind, one->kind, settings_have_lake(&sim->settings))) {
            continue;
        }
        double distance = 0;
        const piece_grip handle = nearest_handle(&eye, one, use.pressed, &distance);
        if (handle == GRIP_WHOLE) {
            distance = fmin(distance, distance_to_body(&eye, kind, one, at));
        }
        if (distance <= nearest) {
            const point anchor = handle_anchor(sim, one, handle);
            const bool moves_all =
                handle == GRIP_FROM && (piece_is_point(one) || one->kind == EVENT_PROTRACTOR);
            nearest = distance;
            use.held = i;
            use.as_left = *one;
            use.grip = moves_all ? GRIP_WHOLE : handle;
            use.offset = (point){anchor.x - at.x, anchor.y - at.y};
        }
    }
    return use;
}

bool arranging_can_hold(const toolbox *tools, tool kind, const world *sim, point at) {
    return hold_nearest(tools, kind, sim, at).held >= 0;
}

/* Applies TANK_SETTINGS when the first source, or the first meter, is placed. Returns whether
 * anything changes. */
static bool set_up_tank(const world *sim, event_kind placed, timeline *events) {
    const bool is_first = placed == EVENT_SOURCE
                              ? !apparatus_newest(&sim->apparatus, placed)
                              : is_meter(placed) && !apparatus_has_meter(&sim->apparatus);
    const bool applies[] = {true,
                            settings_resolve(&sim->settings, SETTING_DAMPING, true) != TANK_DAMPING,
                            is_meter(placed), is_meter(placed) || !sim->has_picture};
    const size_t before = events->count;
    for (int32_t i = 0;
         is_first && sim->settings.horizon == HORIZON_OFF && i < LENGTH_OF(TANK_SETTINGS); i++) {
        if (applies[TANK_SETTINGS[i].when] &&
            settings_get(&sim->settings, TANK_SETTINGS[i].id).part[0] != TANK_SETTINGS[i].number) {
            timeline_note_setting(events, TANK_SETTINGS[i].id, (value){{TANK_SETTINGS[i].number}});
        }
    }
    return events->count > before;
}

/* On an edge, its normal faces the waves and its first arm is on the side that they come from. */
static void lay_protractor(piece *made, const world *sim, double density) {
    const piece *const source = apparatus_newest(&sim->apparatus, EVENT_SOURCE);
    const point waves_from = source ? point_between(source->from, source->to, 0.5) : (point){0, 0};
    const point centre = project(&sim->map, IN_STAGE, IN_CELLS, made->from);
    const double radius = PROTRACTOR_SHARE * smaller(sim->map.cells.width, sim->map.cells.height);
    const sight eye = sight_in_points(sim, density);
    made->to =
        stage_tidy(project(&sim->map, IN_CELLS, IN_STAGE, (point){centre.x, centre.y - radius}));
    const piece *const edge = protractor_snap(&eye, made, REACH);
    if (edge && fabs(protractor_degrees(sim, made, waves_from)) > 90) {
        made->to = stage_tidy(protractor_point(sim, made, 180, 1));
    }
    made->arms[0] = copysign(50, protractor_degrees(sim, made, waves_from));
    made->arms[1] = -copysign(edge && edge->kind == EVENT_WALL ? 65 : 130, made->arms[0]);
}

static void make_piece(const toolbox *tools, tool_use *use, const world *sim, timeline *events) {
    const tool kind = use->kind;
    piece made = {tool_makes(kind), .from = use->last, .to = use->last};
    const piece *const like = apparatus_newest(&sim->apparatus, made.kind);
    use->sets_up_tank = set_up_tank(sim, made.kind, events);
    if (made.kind == EVENT_SOURCE) {
        const int32_t damping =
            use->sets_up_tank ? TANK_DAMPING
                              : (int32_t)settings_resolve(&sim->settings, SETTING_DAMPING, true);
        made.wavelength =
            like ? like->wavelength : wave_length(tools->knobs[KNOB_FREQUENCY], damping);
        if (!like && sim->settings.source_mode != SOURCES_STEADY) { /* left from earlier sources */
            timeline_note_setting(events, SETTING_SOURCES, (value){{SOURCES_STEADY}});
        }
    } else if (kind == TOOL_BARRIER) {
        made.from.y = 0;
        made.to.y = 1;
        knobs_give_gaps(&made, tools->knobs);
    } else if (is_shape(made.kind)) {
        made.breadth = USUAL[kind].breadth;
        made.speed = like ? like->speed : tools->knobs[KNOB_SHALLOWS] / 100;
    } else if (kind == TOOL_PROTRACTOR) {
        lay_protractor(&made, sim, tools->density);
    }
    piece_note(events, &made);
    const bool has_length =
        USUAL[kind].half.x != 0 || USUAL[kind].half.y != 0 || kind == TOOL_ARROW;
    use->held = sim->apparatus.count - (like && is_meter(made.kind));
    use->as_left = made;
    use->grip = has_length ? GRIP_TO : GRIP_WHOLE;
    use->is_new = true;
}

tool_use arranging_press(const toolbox *tools, tool kind, const world *sim, point at,
                         timeline *events) {
    tool_use use = hold_nearest(tools, kind, sim, at);
    if (use.held < 0 && kind != TOOL_RIPPLE) {
        make_piece(tools, &use, sim, events);
    }
    return use;
}

static point snapped(const world *sim, point fixed, point loose) {
    const point from = project(&sim->map, IN_STAGE, IN_CELLS, fixed);
    const point to = project(&sim->map, IN_STAGE, IN_CELLS, loose);
    const double angle = atan2(to.y - from.y, to.x - from.x);
    const double round_angle = round(angle / radians(ROUND_DEGREES)) * radians(ROUND_DEGREES);
    const double length = distance_between(from, to);
    if (fabs(angle - round_angle) > radians(SNAP_DEGREES) || sim->map.is_lake) {
        return loose;
    }
    return stage_tidy(
        project(&sim->map, IN_CELLS, IN_STAGE,
                (point){from.x + length * cos(round_angle), from.y + length * sin(round_angle)}));
}

/* A key, a scene or another finger may have changed the list during the drag. */
static bool holds_piece(const tool_use *use, const world *sim) {
    return use->held >= 0 && use->held < sim->apparatus.count &&
           same_piece(&sim->apparatus.items[use->held], &use->as_left);
}

static void shift(piece *one, point by) {
    one->from = stage_tidy((point){one->from.x + by.x, one->from.y + by.y});
    one->to = stage_tidy((point){one->to.x + by.x, one->to.y + by.y});
}

/* `to` is where the anchor of the handle is wanted. */
static void move_grip(piece *moved, piece_grip handle, const world *sim, point to) {
    if (handle == GRIP_FROM) {
        moved->from = snapped(sim, moved->to, to);
    } else if (handle == GRIP_TO) {
        moved->to = snapped(sim, moved->from, to);
    } else if (handle == GRIP_TOP) {
        const double breadth = shape_breadth_at(moved, sim->map.stage_aspect, to);
        moved->breadth =
            round(clamped(breadth, LEAST_BREADTH, moved->kind == EVENT_LENS ? 1 : 10) * 1000) /
            1000;
    } else if (handle == GRIP_IN || handle == GRIP_OUT) {
        moved->arms[handle - GRIP_IN] = rounded(protractor_degrees(sim, moved, to));
    } else {
        /* A wall or a source that spans the tank slides along it, so that no gap opens. */
        const bool spans = fabs(moved->to.y - moved->from.y) >= 1 && moved->kind <= EVENT_WALL;
        shift(moved, (point){to.x - moved->from.x, spans ? 0 : to.y - moved->from.y});
    }
}

void arranging_drag(tool_use *use, const world *sim, point at, timeline *events) {
    const sight eye = sight_in_points(sim, use->density);
    const double travel = distance_between(seen_at(&eye, at), use->pressed);
    if (!holds_piece(use, sim) || (!use->has_moved && travel < (use->is_new ? REACH : SLIP))) {
        return;
    }
    apparatus next = sim->apparatus;
    piece *const moved = &next.items[use->held];
    move_grip(moved, use->grip, sim,
              stage_tidy((point){at.x + use->offset.x, at.y + use->offset.y}));
    if (moved->kind == EVENT_PROTRACTOR && use->grip <= GRIP_TO) {
        protractor_snap(&eye, moved, use->grip == GRIP_WHOLE ? REACH : SLIP);
    }
    use->has_moved = true;
    const bool vanishes =
        (use->grip == GRIP_FROM || use->grip == GRIP_TO) &&
        distance_between(seen_at(&eye, moved->from), seen_at(&eye, moved->to)) < SLIP;
    if (!vanishes && !same_piece(moved, &use->as_left)) {
        apparatus_note(events, &next);
        use->as_left = *moved;
    }
}

/* The move that centres a span on `middle`, as nearly as lets it stay between two edges. */
static double move_within(range span, double middle, double low, double high) {
    const double wanted = middle - (span.low + span.high) / 2;
    return clamped(wanted, low - span.low, high - span.high);
}

/* Around the click, but wholly on the water that shows. */
static void give_usual_size(piece *made, tool kind, const world *sim) {
    const projection *const map = &sim->map;
    const point clicked = made->from;
    const point middle = project(map, IN_STAGE, IN_CELLS, clicked);
    const double share = fmin(smaller(map->cells.width, map->cells.height) / USUAL_ROWS, 1);
    const point half = {USUAL[kind].half.x * share, USUAL[kind].half.y * share};
    made->from = project(map, IN_CELLS, IN_STAGE, (point){middle.x - half.x, middle.y - half.y});
    made->to = project(map, IN_CELLS, IN_STAGE, (point){middle.x + half.x, middle.y + half.y});
    const outline around = is_shape(made->kind) ? shape_outline(made, map->stage_aspect)
                                                : (outline){{made->from, made->to}, 2};
    range bounds[2] = {{INFINITY, -INFINITY}, {INFINITY, -INFINITY}};
    outline_widen(&around, bounds);
    const double margin = 0.03;
    const point low = project(map, IN_FRAME, IN_STAGE, (point){margin, margin});
    const point high = project(map, IN_FRAME, IN_STAGE, (point){1 - margin, 1 - margin});
    shift(made, (point){move_within(bounds[0], clicked.x, low.x, high.x),
                        move_within(bounds[1], clicked.y, low.y, high.y)});
}

static const char *finish_new_piece(const tool_use *use, const world *sim, timeline *events) {
    apparatus next = sim->apparatus;
    if (!use->has_moved && use->kind == TOOL_ARROW) {
        apparatus_remove_at(&next, use->held);
        apparatus_note(events, &next);
        return TOOL_HINTS[TOOL_ARROW];
    }
    if (!use->has_moved && use->grip == GRIP_TO && !sim->map.is_lake) {
        give_usual_size(&next.items[use->held], use->kind, sim);
        apparatus_note(events, &next);
    }
    return use->sets_up_tank ? "The water is now a tank, with lasting waves and no wind or rain"
                             : NULL;
}

const char *arranging_release(toolbox *tools, const tool_use *use, const world *sim,
                              timeline *events) {
    if (!holds_piece(use, sim)) {
        return NULL;
    }
    if (use->is_new) {
        tools->selected = -1;
        return finish_new_piece(use, sim, events);
    }
    if (use->has_moved) {
        return NULL;
    }
    tools->selected = tools->selected == use->held ? -1 : use->held;
    return tools->selected < 0 ? "Nothing is selected" : arranging_subject(tools, sim);
}
