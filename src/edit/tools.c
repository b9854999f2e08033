/* Each gesture becomes events in the stage's own fractions, so that it sticks to the picture. */
#include "tools.h"

#include "arranging.h"
#include "common/numbers.h"

static void paint(const toolbox *tools, const tool_use *use, const world *sim, point to,
                  timeline *events) {
    event_kind kind =
        use->kind == TOOL_WATER || use->kind == TOOL_UNMARK ? EVENT_PAINT_WATER : EVENT_PAINT_SHORE;
    if (use->kind == TOOL_SELECT) {
        kind = tools->is_shifted ? EVENT_SELECT_WATER : EVENT_SELECT_SHORE;
    }
    const bool is_shallow = use->kind == TOOL_SHALLOWS;
    dab_note(events, (dab){use->last, to, tools_radius(tools, sim),
                           is_shallow ? EVENT_PAINT_SHALLOWS : kind,
                           .speed = is_shallow ? tools->knobs[KNOB_SHALLOWS] / 100 : 0});
}

/* A selection costs much more than a dab, and reaches far, so it is made once a radius. */
static bool has_moved_enough(const toolbox *tools, const tool_use *use, const world *sim,
                             point to) {
    const double aspect = sim->map.stage_aspect;
    const double travel =
        hypot((to.x - use->last.x) * fmax(aspect, 1), (to.y - use->last.y) / fmin(aspect, 1));
    return travel > (use->kind == TOOL_SELECT ? tools_radius(tools, sim) : 0);
}

bool tools_would_fix_shape(const player *playing) {
    const world *const sim = &playing->sim;
    return !shore_exists(&sim->shore) && sim->apparatus.count == 0 && !playing->shown.file &&
           sim->settings.mode == MODE_2D && crop_is_plain(&sim->settings);
}

bool tools_want_press(const toolbox *tools, tool kind, const world *sim, point in_water) {
    return kind != TOOL_RIPPLE ||
           (tools->shows_handles &&
            arranging_can_hold(tools, kind, sim,
                               stage_tidy(project(&sim->map, IN_VIEW, IN_STAGE, in_water))));
}

tool_use tools_press(toolbox *tools, tool kind, const player *playing, point in_water,
                     timeline *events) {
    if (kind == TOOL_FEED) {
        timeline_note(events, EVENT_FEED, (value){{in_water.x, in_water.y}});
    }
    if (kind == TOOL_FEED || kind >= TOOL_CROP) {
        return (tool_use){kind, in_water, .held = -1};
    }
    world sim = playing->sim; /* as it is about to be */
    if (tools_would_fix_shape(playing)) {
        timeline_note_setting(events, SETTING_SHAPE, settings_get(&sim.settings, SETTING_SIZE));
        sim.map = projection_of(&sim.settings, aspect_of(sim.settings.size), sim.map.picture_aspect,
                                sim.found_waterline);
    }
    const point at = stage_tidy(project(&sim.map, IN_VIEW, IN_STAGE, in_water));
    if (tool_swipes(kind)) {
        trail_begin(&tools->swiped, kind == TOOL_SWIPE_WATER ? EVENT_MARK_WATER : EVENT_MARK_LAND,
                    at);
        return (tool_use){kind, at, .held = -1};
    }
    if (!tool_paints(kind)) {
        return arranging_press(tools, kind, &sim, at, events);
    }
    const tool_use use = {kind, at, .held = -1};
    paint(tools, &use, &sim, at, events);
    return use;
}

void tools_drag(toolbox *tools, tool_use *use, const world *sim, point in_water, timeline *events) {
    if (use->kind == TOOL_FEED) {
        return;
    }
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
    if (tool_swipes(use->kind)) {
        trail_extend(&tools->swiped, sim, at);
    } else if (!tool_paints(use->kind)) {
        arranging_drag(use, sim, at, events);
    } else if (has_moved_enough(tools, use, sim, at)) {
        paint(tools, use, sim, at, events);
        use->last = at;
    }
}
