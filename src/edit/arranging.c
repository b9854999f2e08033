/* A change is made to a copy of the apparatus, which then takes the place of the whole. */
#include "arranging.h"

#include "common/numbers.h"
#include "sim/tank/sources.h"

static const double GRAB_CELLS = 8;
static const double MOVED_CELLS = 2;    /* a shorter drag is a click */
static const double ARROW_CELLS = 320;  /* in the view's height */
static const double ROUND_DEGREES = 15; /* a dragged end snaps to a multiple of this angle */
static const double SNAP_DEGREES = 1.5;
static const double LEAST_POST = 3; /* cm of wall that the sliders leave between two gaps */

/* What each tool makes, and half of it in cells after a mere click. */
static const struct {
    event_kind kind;
    point half;
} MADE_BY[] = {
    [TOOL_POINT] = {EVENT_SOURCE, {0, 0}},          [TOOL_LINE] = {EVENT_SOURCE, {0, 60}},
    [TOOL_WALL] = {EVENT_WALL, {45, -45}},          [TOOL_BARRIER] = {EVENT_WALL, {0, 0}},
    [TOOL_RULER] = {EVENT_RULER, {50, 0}},          [TOOL_PROBE] = {EVENT_PROBE, {0, 0}},
    [TOOL_INTENSITY] = {EVENT_INTENSITY, {0, 100}}, [TOOL_ARROW] = {EVENT_ARROW, {0, 0}}};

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

/* Where a point of the stage lies, in the units in which a piece of this kind is grabbed. An arrow
 * lies on the picture and not on the water's plane, so its cells are the same size everywhere. */
static point in_cells(const world *sim, event_kind kind, point on_stage) {
    const point seen = world_in_view_heights(sim, on_stage);
    return kind == EVENT_ARROW ? (point){seen.x * ARROW_CELLS, seen.y * ARROW_CELLS}
                               : project(&sim->map, IN_STAGE, IN_CELLS, on_stage);
}

static double cells_between(const world *sim, event_kind kind, point from, point to) {
    return distance_between(in_cells(sim, kind, from), in_cells(sim, kind, to));
}

static bool can_grab(tool kind, event_kind grabbed, bool has_lake) {
    if (kind == TOOL_ARROW || !event_is_tank_piece(grabbed)) {
        return kind == TOOL_ARROW && grabbed == EVENT_ARROW;
    }
    return (!has_lake || grabbed == EVENT_SOURCE) &&
           (kind == TOOL_RIPPLE ||
            (tool_measures(kind) ? grabbed == MADE_BY[kind].kind : !is_meter(grabbed)));
}

/* The piece that a tool would grab, or -1. A meter's tool grabs only meters, so that one can be
 * placed against a wall or a source. A piece's ends are easier to grab than its middle. */
static int32_t piece_near(tool kind, const world *sim, point at) {
    const bool has_lake = settings_have_lake(&sim->settings);
    int32_t found = -1;
    double nearest = GRAB_CELLS;
    for (int32_t i = 0; i < sim->apparatus.count; i++) {
        const piece *const each = &sim->apparatus.items[i];
        const point from = in_cells(sim, each->kind, each->from);
        const point to = in_cells(sim, each->kind, each->to);
        const point cell = in_cells(sim, each->kind, at);
        const double distance = fmin(fmin(distance_between(cell, from), distance_between(cell, to)),
                                     distance_to_line(cell, from, to) + GRAB_CELLS / 3);
        if (distance < nearest && can_grab(kind, each->kind, has_lake)) {
            found = i;
            nearest = distance;
        }
    }
    return found;
}

bool arranging_can_hold(tool kind, const world *sim, point at) {
    return piece_near(kind, sim, at) >= 0;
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

static void give_gaps(piece *wall, const double knobs[KNOB_COUNT]) {
    wall->gap = knobs[KNOB_GAPS] > 0 ? knobs[KNOB_GAP] : 0;
    wall->spacing = knobs[KNOB_GAPS] > 1 ? knobs[KNOB_SPACING] : 0;
}

static tool_use make_piece(const toolbox *tools, tool kind, const world *sim, point at,
                           timeline *events) {
    piece made = {MADE_BY[kind].kind, .from = at, .to = at};
    const bool sets_up_tank = set_up_tank(sim, made.kind, events);
    const piece *const like = apparatus_newest(&sim->apparatus, made.kind);
    if (made.kind == EVENT_SOURCE) {
        made.wavelength =
            like ? like->wavelength
                 : wave_length(tools->knobs[KNOB_FREQUENCY],
                               sets_up_tank ? TANK_DAMPING
                                            : (int32_t)settings_resolve(&sim->settings,
                                                                        SETTING_DAMPING, true));
    } else if (kind == TOOL_BARRIER) {
        made.from.y = 0;
        made.to.y = 1;
        give_gaps(&made, tools->knobs);
    }
    piece_note(events, &made);
    const bool has_length =
        MADE_BY[kind].half.x != 0 || MADE_BY[kind].half.y != 0 || kind == TOOL_ARROW;
    return (tool_use){kind,
                      at,
                      .held = sim->apparatus.count - (like && is_meter(made.kind)),
                      .as_left = made,
                      .grip = has_length ? GRIP_TO : GRIP_WHOLE,
                      .is_new = true,
                      .sets_up_tank = sets_up_tank};
}

tool_use arranging_press(const toolbox *tools, tool kind, const world *sim, point at,
                         timeline *events) {
    tool_use use = {kind, at, .held = piece_near(kind, sim, at)};
    if (use.held < 0) {
        return kind == TOOL_RIPPLE ? use : make_piece(tools, kind, sim, at, events);
    }
    const piece *const one = &sim->apparatus.items[use.held];
    use.as_left = *one;
    const double to_start = cells_between(sim, one->kind, at, one->from);
    const double to_end = cells_between(sim, one->kind, at, one->to);
    if (!piece_is_point(one) && fmin(to_start, to_end) < GRAB_CELLS) {
        use.grip = to_start < to_end ? GRIP_FROM : GRIP_TO;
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

void arranging_drag(tool_use *use, const world *sim, point at, timeline *events) {
    const double travel = cells_between(sim, use->as_left.kind, at, use->last);
    if (!holds_piece(use, sim) || travel == 0 || (!use->has_moved && travel < MOVED_CELLS)) {
        return;
    }
    apparatus next = sim->apparatus;
    piece *const moved = &next.items[use->held];
    if (use->grip == GRIP_FROM) {
        moved->from = snapped(sim, moved->to, at);
    } else if (use->grip == GRIP_TO) {
        moved->to = snapped(sim, moved->from, at);
    } else {
        /* What spans the tank slides along it, so that no gap opens at an edge. */
        const bool spans = fabs(moved->to.y - moved->from.y) >= 1 && moved->kind != EVENT_ARROW;
        const point by = {at.x - use->last.x, spans ? 0 : at.y - use->last.y};
        moved->from = stage_tidy((point){moved->from.x + by.x, moved->from.y + by.y});
        moved->to = stage_tidy((point){moved->to.x + by.x, moved->to.y + by.y});
    }
    apparatus_note(events, &next);
    use->as_left = *moved;
    use->last = at;
    use->has_moved = true;
}

static void give_usual_length(const tool_use *use, const world *sim, timeline *events) {
    apparatus next = sim->apparatus;
    piece *const made = &next.items[use->held];
    const point middle = project(&sim->map, IN_STAGE, IN_CELLS, made->from);
    const point half = MADE_BY[use->kind].half;
    made->from = stage_tidy(
        project(&sim->map, IN_CELLS, IN_STAGE, (point){middle.x - half.x, middle.y - half.y}));
    made->to = stage_tidy(
        project(&sim->map, IN_CELLS, IN_STAGE, (point){middle.x + half.x, middle.y + half.y}));
    apparatus_note(events, &next);
}

static void remove_piece(const world *sim, int32_t place, timeline *events) {
    apparatus next = sim->apparatus;
    next.count--;
    for (int32_t i = place; i < next.count; i++) {
        next.items[i] = next.items[i + 1];
    }
    apparatus_note(events, &next);
}

const char *arranging_release(toolbox *tools, const tool_use *use, const world *sim,
                              timeline *events) {
    if (!holds_piece(use, sim)) {
        return NULL;
    }
    if (use->is_new) {
        tools->selected = -1;
        if (!use->has_moved && use->kind == TOOL_ARROW) {
            remove_piece(sim, use->held, events);
            return TOOL_HINTS[TOOL_ARROW];
        }
        if (!use->has_moved && use->grip == GRIP_TO && !sim->map.is_lake) {
            give_usual_length(use, sim, events);
        }
        return use->sets_up_tank ? "The water is now a tank, with lasting waves and no wind or rain"
                                 : NULL;
    }
    if (use->has_moved) {
        return NULL;
    }
    const event_kind kind = sim->apparatus.items[use->held].kind;
    tools->selected = tools->selected == use->held ? -1 : use->held;
    tools->tunes_walls = kind > EVENT_WALL ? tools->tunes_walls : kind == EVENT_WALL;
    if (tools->selected < 0) {
        return "Nothing is selected";
    }
    return kind == EVENT_ARROW ? "Selected: Delete removes it"
                               : "Selected: the sliders act on it alone, and Delete removes it";
}

static bool has_selection(const toolbox *tools, const world *sim) {
    return tools->selected >= 0 && tools->selected < sim->apparatus.count;
}

bool arranging_remove(toolbox *tools, const world *sim, timeline *events) {
    int32_t place = has_selection(tools, sim) ? tools->selected : sim->apparatus.count - 1;
    while (place >= 0 && event_is_swipe(sim->apparatus.items[place].kind)) {
        place--; /* only Undo takes a swipe back, along with its land */
    }
    tools->selected = -1;
    if (place >= 0) {
        remove_piece(sim, place, events);
    }
    return place >= 0;
}

static event_kind turned_by(knob which) {
    return which <= KNOB_PHASE ? EVENT_SOURCE : EVENT_WALL;
}

static bool turns_selected(const toolbox *tools, const world *sim, knob which) {
    return has_selection(tools, sim) &&
           sim->apparatus.items[tools->selected].kind == turned_by(which);
}

/* NULL if there is none. */
static const piece *piece_for(const toolbox *tools, const world *sim, knob which) {
    if (which >= KNOB_BRUSH) {
        return NULL;
    }
    return turns_selected(tools, sim, which) ? &sim->apparatus.items[tools->selected]
                                             : apparatus_newest(&sim->apparatus, turned_by(which));
}

double arranging_knob(const toolbox *tools, const world *sim, knob which) {
    const piece *const one = piece_for(tools, sim, which);
    switch (one ? which : KNOB_COUNT) {
    case KNOB_FREQUENCY:
        return wave_frequency(one->wavelength, world_damping(sim));
    case KNOB_PHASE:
        return one->phase;
    case KNOB_GAPS:
        return one->gap > 0 ? 1 + (one->spacing > 0) : 0;
    case KNOB_GAP:
        return one->gap > 0 ? one->gap : tools->knobs[which];
    case KNOB_SPACING:
        return one->spacing > 0 ? one->spacing : tools->knobs[which];
    default:
        return which == KNOB_PHASE ? 0 : tools->knobs[which];
    }
}

void arranging_turn(toolbox *tools, const world *sim, knob which, double number, timeline *events) {
    const piece *const one = piece_for(tools, sim, which);
    for (knob other = KNOB_GAPS; other <= KNOB_SPACING && turned_by(which) == EVENT_WALL && one;
         other++) {
        tools->knobs[other] = arranging_knob(tools, sim, other);
    }
    tools->knobs[which] = number;
    /* Setting a gap's width or spacing also adds the gaps. */
    if (which == KNOB_GAP || which == KNOB_SPACING) {
        tools->knobs[KNOB_GAPS] = fmax(tools->knobs[KNOB_GAPS], 1 + (which == KNOB_SPACING));
    }
    double *const knobs = tools->knobs;
    if (knobs[KNOB_GAPS] > 1 && which == KNOB_GAP) {
        knobs[KNOB_SPACING] = fmax(knobs[KNOB_SPACING], number + LEAST_POST);
    } else if (knobs[KNOB_GAPS] > 1 && turned_by(which) == EVENT_WALL) {
        knobs[KNOB_GAP] = fmin(knobs[KNOB_GAP], knobs[KNOB_SPACING] - LEAST_POST);
    }
    if (!one) {
        return;
    }
    apparatus next = sim->apparatus;
    piece *const turned = &next.items[one - sim->apparatus.items];
    if (which == KNOB_PHASE) {
        turned->phase = number;
    } else if (which != KNOB_FREQUENCY) {
        give_gaps(turned, tools->knobs);
    }
    for (piece *each = next.items; which == KNOB_FREQUENCY && each < next.items + next.count;
         each++) {
        if (each == turned || (each->kind == EVENT_SOURCE && !turns_selected(tools, sim, which))) {
            each->wavelength = wave_length(number, world_damping(sim));
        }
    }
    apparatus_note(events, &next);
}
