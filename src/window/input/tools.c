/* Each gesture becomes events in the stage's own fractions, so that it sticks to the picture. */
#include "tools.h"

#include "common/numbers.h"
#include "sim/stage.h"

#include <SDL_keyboard.h>

static const double GRAB_CELLS = 8;
static const double MOVED_CELLS = 2; /* a shorter drag is a click */

#define WHILE_MARKING(hint) (hint ". Wheel zooms, right drag pans, C hides the panel")

const char *const TOOL_HINTS[] = {
    [TOOL_RIPPLE] = "Click for a ripple",
    [TOOL_SHORE] = "Drag to paint shore; Ctrl+Z takes a stroke back",
    [TOOL_WATER] = "Drag to turn shore back into water",
    [TOOL_POINT] = "Click to place a source; drag one to move it, click one to remove it",
    [TOOL_LINE] = "Drag to draw a line source; drag one to move it, click one to remove it",
    [TOOL_SELECT] = WHILE_MARKING("Click or stroke what is not water; Shift gives it back"),
    [TOOL_MARK] = WHILE_MARKING("Paint what is not water"),
    [TOOL_UNMARK] = WHILE_MARKING("Paint what is water"),
    [TOOL_CROP] = "Drag to place the crop",
    [TOOL_WATERLINE] = "Drag the line to the water's far edge"};

toolbox toolbox_defaults(void) {
    return (toolbox){TOOL_RIPPLE, .brush = 0.04, .wavelength = 11};
}

double tools_radius(const toolbox *tools, const world *sim) {
    const double steps = 100000;
    return round(tools->brush / fmax(sim->settings.close_up.zoom, 1) * steps) / steps;
}

static bool paints(tool kind) {
    return kind == TOOL_SHORE || kind == TOOL_WATER || tool_marks(kind);
}

bool tools_show_brush(const toolbox *tools) {
    return tools->is_pointing && paints(tools->chosen);
}

tool tools_at(const toolbox *tools, const world *sim, point in_view) {
    if (sim->settings.mode == MODE_3D) {
        return tools->chosen >= TOOL_SELECT ? TOOL_RIPPLE : tools->chosen;
    }
    if (tools->offered.crop_aspect > 0) {
        return TOOL_CROP;
    }
    return framing_is_on_line(&tools->offered, sim, in_view) ? TOOL_WATERLINE : tools->chosen;
}

double tools_wavelength(const toolbox *tools, const world *sim) {
    const source_list *const list = &sim->sources;
    return list->count > 0 ? list->items[list->count - 1].wavelength : tools->wavelength;
}

void tools_set_wavelength(toolbox *tools, const world *sim, double wavelength, timeline *events) {
    source_list list = sim->sources;
    for (int32_t i = 0; i < list.count; i++) {
        list.items[i].wavelength = wavelength;
    }
    tools->wavelength = wavelength;
    sources_note(events, &list);
}

static point tidy(point at) {
    const double steps = 10000; /* so that a saved scene is readable */
    return (point){round(clamped(at.x, -1, 2) * steps) / steps,
                   round(clamped(at.y, -1, 2) * steps) / steps};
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

static void paint(const toolbox *tools, const tool_use *use, const world *sim, point to,
                  timeline *events) {
    event_kind kind =
        use->kind == TOOL_WATER || use->kind == TOOL_UNMARK ? EVENT_PAINT_WATER : EVENT_PAINT_SHORE;
    if (use->kind == TOOL_SELECT) {
        kind = SDL_GetModState() & KMOD_SHIFT ? EVENT_SELECT_WATER : EVENT_SELECT_SHORE;
    }
    dab_note(events, (dab){use->last, to, tools_radius(tools, sim), kind});
}

/* A selection costs much more than a dab, and reaches far, so it is made once a radius. */
static bool has_gone_far(const toolbox *tools, const tool_use *use, const world *sim, point to) {
    const double aspect = sim->picture_aspect;
    const double travel =
        hypot((to.x - use->last.x) * fmax(aspect, 1), (to.y - use->last.y) / fmin(aspect, 1));
    return travel > (use->kind == TOOL_SELECT ? tools_radius(tools, sim) : 0);
}

tool_use tools_press(const toolbox *tools, tool kind, const player *playing, point in_water,
                     timeline *events) {
    if (kind >= TOOL_CROP) {
        return (tool_use){kind, in_water, .source = -1};
    }
    world sim = playing->sim; /* as it is about to be */
    /* A bed has no proportions of its own, so what is drawn on it takes the window's. */
    if (!shore_exists(&sim.shore) && sim.sources.count == 0 && !playing->shown.path &&
        sim.settings.mode == MODE_2D && crop_is_plain(&sim.settings)) {
        timeline_note_setting(events, SETTING_SHAPE, settings_get(&sim.settings, SETTING_SIZE));
        sim.picture_aspect = aspect_of(sim.settings.size);
    }
    const point at = tidy(stage_fractions(&sim, in_water));
    tool_use use = {kind, at, .source = source_near(&sim, at)};
    if (paints(kind)) {
        paint(tools, &use, &sim, at, events);
    } else if (use.source < 0) {
        use.is_new = true;
        use.source = sim.sources.count;
        timeline_note(events, EVENT_SOURCE,
                      source_as_value((source){at, at, tools_wavelength(tools, &sim), 0}));
    }
    return use;
}

static bool holds_source(const tool_use *use, const world *sim) {
    return !paints(use->kind) && use->source >= 0 && use->source < sim->sources.count;
}

void tools_drag(const toolbox *tools, tool_use *use, const world *sim, point in_water,
                timeline *events) {
    if (use->kind == TOOL_WATERLINE) {
        framing_drag_line(sim, in_water, events);
        return;
    }
    if (use->kind == TOOL_CROP) {
        if (tools->offered.crop_aspect > 0) {
            framing_drag_crop(&tools->offered, sim, use->last, in_water, events);
        }
        use->last = in_water;
        return;
    }
    const point at = tidy(stage_fractions(sim, in_water));
    const point last = stage_position(sim, use->last);
    const double travel = distance_to_line(stage_position(sim, at), last, last);
    if (paints(use->kind) && has_gone_far(tools, use, sim, at)) {
        paint(tools, use, sim, at, events);
    } else if (holds_source(use, sim) && travel > 0 && (use->has_moved || travel >= MOVED_CELLS)) {
        source_list list = sim->sources;
        source *const moved = &list.items[use->source];
        const point by = {at.x - use->last.x, at.y - use->last.y};
        moved->to = tidy((point){moved->to.x + by.x, moved->to.y + by.y});
        if (!use->is_new || use->kind == TOOL_POINT) {
            moved->from = tidy((point){moved->from.x + by.x, moved->from.y + by.y});
        }
        sources_note(events, &list);
    } else {
        return;
    }
    use->last = at;
    use->has_moved = true;
}

bool tools_release(const tool_use *use, const world *sim, timeline *events) {
    if (!holds_source(use, sim) || use->is_new || use->has_moved) {
        return false;
    }
    source_list list = sim->sources;
    list.items[use->source] = list.items[--list.count];
    sources_note(events, &list);
    return true;
}
