/* Each gesture becomes events in the stage's own fractions, so that it sticks to the picture. */
#include "tools.h"

#include "arranging.h"
#include "common/numbers.h"

#include <SDL_keyboard.h>

#define WHILE_MARKING(hint) (hint ". Wheel zooms, right drag pans, C hides the panel")

const char *const TOOL_HINTS[] = {
    [TOOL_RIPPLE] = "Click for a ripple",
    [TOOL_SHORE] = "Drag to paint shore; Ctrl+Z takes a stroke back",
    [TOOL_SHALLOWS] = "Drag to paint shallows, in which waves are slower",
    [TOOL_WATER] = "Drag to turn shore and shallows back into deep water",
    [TOOL_POINT] = "Click to place a source; drag one to move it, click one to select it",
    [TOOL_LINE] = "Drag to draw a source of straight waves; drag an end to turn it",
    [TOOL_WALL] = "Drag to draw a straight wall; drag an end to turn it, or the rest to move it",
    [TOOL_BARRIER] = "Click to put a barrier across the tank; the sliders set its gaps",
    [TOOL_RULER] = "Drag along what you want to measure; Space holds the waves still",
    [TOOL_PROBE] = "Click where the height is to be plotted against time",
    [TOOL_INTENSITY] = "Drag the line along which the intensity is to be plotted",
    [TOOL_SELECT] = WHILE_MARKING("Click or stroke what is not water; Shift gives it back"),
    [TOOL_MARK] = WHILE_MARKING("Paint what is not water"),
    [TOOL_UNMARK] = WHILE_MARKING("Paint what is water"),
    [TOOL_CROP] = "Drag to place the crop",
    [TOOL_WATERLINE] = "Drag the line to the water's far edge"};

toolbox toolbox_defaults(void) {
    return (toolbox){TOOL_RIPPLE,
                     .knobs = {[KNOB_FREQUENCY] = 3,
                               [KNOB_GAPS] = 1,
                               [KNOB_GAP] = 5,
                               [KNOB_SPACING] = 20,
                               [KNOB_BRUSH] = 8,
                               [KNOB_SHALLOWS] = 60},
                     .selected = -1};
}

double tools_radius(const toolbox *tools, const world *sim) {
    const double steps = 100000;
    return round(tools->knobs[KNOB_BRUSH] / 200 / fmax(sim->settings.close_up.zoom, 1) * steps) /
           steps;
}

bool tools_show_brush(const toolbox *tools) {
    return tools->is_pointing && tool_paints(tools->chosen);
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

static void paint(const toolbox *tools, const tool_use *use, const world *sim, point to,
                  timeline *events) {
    event_kind kind =
        use->kind == TOOL_WATER || use->kind == TOOL_UNMARK ? EVENT_PAINT_WATER : EVENT_PAINT_SHORE;
    if (use->kind == TOOL_SELECT) {
        kind = SDL_GetModState() & KMOD_SHIFT ? EVENT_SELECT_WATER : EVENT_SELECT_SHORE;
    }
    const bool is_shallow = use->kind == TOOL_SHALLOWS;
    dab_note(events, (dab){use->last, to, tools_radius(tools, sim),
                           is_shallow ? EVENT_PAINT_SHALLOWS : kind,
                           is_shallow ? tools->knobs[KNOB_SHALLOWS] / 100 : 0});
}

/* A selection costs much more than a dab, and reaches far, so it is made once a radius. */
static bool has_gone_far(const toolbox *tools, const tool_use *use, const world *sim, point to) {
    const double aspect = sim->map.stage_aspect;
    const double travel =
        hypot((to.x - use->last.x) * fmax(aspect, 1), (to.y - use->last.y) / fmin(aspect, 1));
    return travel > (use->kind == TOOL_SELECT ? tools_radius(tools, sim) : 0);
}

bool tools_take_press(const toolbox *tools, tool kind, const world *sim, point in_water) {
    return kind != TOOL_RIPPLE ||
           (tools->shows_handles &&
            arranging_can_hold(kind, sim,
                               stage_tidy(project(&sim->map, IN_VIEW, IN_STAGE, in_water))));
}

tool_use tools_press(const toolbox *tools, tool kind, const player *playing, point in_water,
                     timeline *events) {
    if (kind >= TOOL_CROP) {
        return (tool_use){kind, in_water, .held = -1};
    }
    world sim = playing->sim; /* as it is about to be */
    /* A bed has no proportions of its own, so what is drawn on it takes the window's. */
    if (!shore_exists(&sim.shore) && sim.apparatus.count == 0 && !playing->shown.path &&
        sim.settings.mode == MODE_2D && crop_is_plain(&sim.settings)) {
        timeline_note_setting(events, SETTING_SHAPE, settings_get(&sim.settings, SETTING_SIZE));
        sim.map = projection_of(&sim.settings, aspect_of(sim.settings.size), sim.map.picture_aspect,
                                sim.found_waterline);
    }
    const point at = stage_tidy(project(&sim.map, IN_VIEW, IN_STAGE, in_water));
    if (!tool_paints(kind)) {
        return arranging_press(tools, kind, &sim, at, events);
    }
    const tool_use use = {kind, at, .held = -1};
    paint(tools, &use, &sim, at, events);
    return use;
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
    const point at = stage_tidy(project(&sim->map, IN_VIEW, IN_STAGE, in_water));
    if (!tool_paints(use->kind)) {
        arranging_drag(use, sim, at, events);
    } else if (has_gone_far(tools, use, sim, at)) {
        paint(tools, use, sim, at, events);
        use->last = at;
    }
}
