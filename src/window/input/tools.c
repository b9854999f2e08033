/* Each gesture becomes events in the stage's own fractions, so that it sticks to the picture. */
#include "tools.h"

#include "common/numbers.h"
#include "sim/stage.h"

static const double GRAB_CELLS = 8;
static const double MOVED_CELLS = 2; /* a shorter drag is a click */

static const char *const HINTS[] = {
    [TOOL_RIPPLE] = "Click for a ripple",
    [TOOL_SHORE] = "Drag to paint shore; Ctrl+Z takes a stroke back",
    [TOOL_WATER] = "Drag to turn shore back into water",
    [TOOL_POINT] = "Click to place a source; drag one to move it, click one to remove it",
    [TOOL_LINE] = "Drag to draw a line source; drag one to move it, click one to remove it"};

void tools_choose(app *state, tool chosen) {
    state->tool = chosen;
    app_notice(state, "%s", HINTS[chosen]);
}

static void set_sources(app *state, source_list list) {
    app_emit(state, EVENT_NO_SOURCES, (value){{0}});
    for (int32_t i = 0; i < list.count; i++) {
        app_emit(state, EVENT_SOURCE, source_as_value(list.items[i]));
    }
}

void tools_set_wavelength(app *state, double wavelength) {
    source_list list = state->sim.sources;
    for (int32_t i = 0; i < list.count; i++) {
        list.items[i].wavelength = wavelength;
    }
    state->wavelength = wavelength;
    set_sources(state, list);
}

static point tidy(point at) {
    const double steps = 10000; /* so that a saved scene is readable */
    return (point){round(clamped(at.x, -1, 2) * steps) / steps,
                   round(clamped(at.y, -1, 2) * steps) / steps};
}

static point on_stage(const app *state, const pointer *held) {
    return tidy(stage_fractions(&state->sim, held->in_water));
}

/* A bed has no proportions of its own, so what is drawn on it takes the window's. */
static void settle_stage(app *state) {
    const world *const sim = &state->sim;
    const bool is_empty = !shore_exists(&sim->shore) && sim->sources.count == 0;
    if (is_empty && !gallery_path(&state->pictures) && sim->settings.mode == MODE_2D) {
        app_set(state, SETTING_SHAPE, settings_get(&sim->settings, SETTING_SIZE));
    }
}

static void paint(app *state, point from, point to) {
    app_emit(state, state->tool == TOOL_SHORE ? EVENT_PAINT_SHORE : EVENT_PAINT_WATER,
             (value){{from.x, from.y, to.x, to.y, state->brush}});
}

static int32_t source_near(const world *sim, point at) {
    int32_t found = -1;
    double nearest = GRAB_CELLS;
    for (int32_t i = 0; i < sim->sources.count; i++) {
        const source *const each = &sim->sources.items[i];
        const double distance =
            distance_to_line(stage_position(sim, at), stage_position(sim, each->from),
                             stage_position(sim, each->to));
        found = distance < nearest ? i : found;
        nearest = fmin(distance, nearest);
    }
    return found;
}

static bool paints(const app *state) {
    return state->tool == TOOL_SHORE || state->tool == TOOL_WATER;
}

void tools_press(app *state, pointer *held) {
    settle_stage(state);
    const point at = on_stage(state, held);
    held->work = (handiwork){.last = at, .source = source_near(&state->sim, at)};
    if (paints(state)) {
        paint(state, at, at);
    } else if (held->work.source < 0) {
        held->work.is_new = true;
        held->work.source = state->sim.sources.count;
        app_emit(state, EVENT_SOURCE, source_as_value((source){at, at, state->wavelength, 0}));
    }
}

void tools_drag(app *state, pointer *held) {
    handiwork *const work = &held->work;
    const point at = on_stage(state, held);
    const point last = stage_position(&state->sim, work->last);
    const double travel = distance_to_line(stage_position(&state->sim, at), last, last);
    source_list list = state->sim.sources;
    if (travel == 0 || (!paints(state) && ((!work->has_moved && travel < MOVED_CELLS) ||
                                           work->source < 0 || work->source >= list.count))) {
        return;
    }
    if (paints(state)) {
        paint(state, work->last, at);
    } else {
        source *const moved = &list.items[work->source];
        const point by = {at.x - work->last.x, at.y - work->last.y};
        moved->to = tidy((point){moved->to.x + by.x, moved->to.y + by.y});
        if (!work->is_new || state->tool == TOOL_POINT) {
            moved->from = tidy((point){moved->from.x + by.x, moved->from.y + by.y});
        }
        set_sources(state, list);
    }
    work->last = at;
    work->has_moved = true;
}

void tools_release(app *state, const pointer *held) {
    source_list list = state->sim.sources;
    const handiwork *const work = &held->work;
    if (!paints(state) && !work->is_new && !work->has_moved && work->source >= 0 &&
        work->source < list.count) {
        list.items[work->source] = list.items[--list.count];
        set_sources(state, list);
        app_notice(state, "Source removed");
    }
}

void undo_stroke(app *state) {
    app_notice(state, "%s",
               state->sim.shore.count > 0 ? "Stroke undone" : "There is no stroke to undo");
    app_emit(state, EVENT_UNDO, (value){{0}});
}

void clear_tank(app *state) {
    set_sources(state, (source_list){.count = 0});
    if (shore_exists(&state->sim.shore)) {
        /* One stroke of water over everything, which can be undone. */
        app_emit(state, EVENT_PAINT_WATER, (value){{0, 0, 0, 0, 1}});
        app_emit(state, EVENT_PAINT_WATER, (value){{0, 0, 1, 1, 1}});
    }
    app_notice(state, "Shore and sources cleared");
}

void single_step(app *state) {
    app_set(state, SETTING_PAUSED, (value){{true}});
    app_emit(state, EVENT_STEP, (value){{0}});
    app_notice(state, "One step");
}
