/* The tools' hints, and the knobs that they start with. */
#include "toolbox.h"

#include <math.h>

const char *const TOOL_HINTS[] = {
    [TOOL_RIPPLE] = "Touch the water for a ripple, or drag for a wake",
    [TOOL_FEED] = "Touch the water to scatter food",
    [TOOL_SHORE] = "Drag to paint shore",
    [TOOL_SHALLOWS] = "Drag to paint shallows, in which waves are slower",
    [TOOL_WATER] = "Drag to turn painted shore and shallows back into deep water",
    [TOOL_POINT] = "Place a source of rings. Drag one to move it, or tap it to tune it",
    [TOOL_LINE] = "Drag out a source of straight waves. Drag an end to turn it",
    [TOOL_WALL] = "Drag out a wall. Drag an end to turn it, or its middle to move it",
    [TOOL_BARRIER] = "Place a barrier across the tank, and then set its gaps",
    [TOOL_SLAB] = "Place a slab of shallows. Its handles turn it and size it",
    [TOOL_PRISM] = "Place a prism of shallows. Drag its tip to change its angle",
    [TOOL_LENS] = "Place a lens of shallows. Drag its side to make it stronger",
    [TOOL_RULER] = "Place the ruler, or drag it out. Pause to hold the waves still",
    [TOOL_PROTRACTOR] = "Place it on an edge. Turn each arm until its bar lies along the crests",
    [TOOL_PROBE] = "Place the probe, to plot the height there against time",
    [TOOL_INTENSITY] = "Drag out a line, to plot the intensity along it",
    [TOOL_SELECT] = "Touch or stroke what is not water",
    [TOOL_MARK] = "Paint what is not water",
    [TOOL_UNMARK] = "Paint what is water",
    [TOOL_SWIPE_WATER] = "Swipe over water that should move",
    [TOOL_SWIPE_LAND] = "Swipe over what should stay still",
    [TOOL_ARROW] = "Drag the way that the water flows. A longer arrow is faster",
    [TOOL_CROP] = "Drag the picture to place the crop",
    [TOOL_WATERLINE] = "Drag the white line to where the water should begin"};

event_kind tool_makes(tool kind) {
    static const event_kind PIECES[TOOL_WATERLINE + 1] = {[TOOL_POINT] = EVENT_SOURCE,
                                                          [TOOL_LINE] = EVENT_SOURCE,
                                                          [TOOL_WALL] = EVENT_WALL,
                                                          [TOOL_BARRIER] = EVENT_WALL,
                                                          [TOOL_SLAB] = EVENT_SLAB,
                                                          [TOOL_PRISM] = EVENT_PRISM,
                                                          [TOOL_LENS] = EVENT_LENS,
                                                          [TOOL_RULER] = EVENT_RULER,
                                                          [TOOL_PROTRACTOR] = EVENT_PROTRACTOR,
                                                          [TOOL_PROBE] = EVENT_PROBE,
                                                          [TOOL_INTENSITY] = EVENT_INTENSITY,
                                                          [TOOL_ARROW] = EVENT_ARROW};
    return PIECES[kind];
}

toolbox toolbox_defaults(void) {
    return (toolbox){TOOL_RIPPLE,
                     .knobs = {[KNOB_FREQUENCY] = 3,
                               [KNOB_GAPS] = 1,
                               [KNOB_GAP] = 5,
                               [KNOB_SPACING] = 20,
                               [KNOB_BRUSH] = 8,
                               [KNOB_SHALLOWS] = 60},
                     .selected = -1, .density = 1};
}

double tools_radius(const toolbox *tools, const world *sim) {
    const double steps = 100000;
    return round(tools->knobs[KNOB_BRUSH] / 200 / fmax(sim->settings.close_up.zoom, 1) * steps) /
           steps;
}

bool tools_show_brush(const toolbox *tools) {
    return tools->is_pointing && tool_paints(tools->chosen);
}

bool tool_applies(tool kind, const world *sim) {
    if (kind == TOOL_FEED) {
        return sim->settings.fish > 0 && world_has_life(sim);
    }
    const bool needs_lake = tool_swipes(kind) || kind == TOOL_ARROW;
    return settings_are_alive(&sim->settings) ? kind != TOOL_SELECT : !needs_lake;
}

tool tools_at(const toolbox *tools, const world *sim, point in_view) {
    if (sim->settings.mode == MODE_3D) {
        return tools->chosen >= TOOL_SELECT ? TOOL_RIPPLE : tools->chosen;
    }
    if (tools->offered.crop_aspect > 0) {
        return TOOL_CROP;
    }
    const double from_line = fabs(in_view.y - projection_horizon(&sim->map)) *
                             sim->settings.size.height / tools->density;
    return tools->offered.shows_line && from_line <= REACH ? TOOL_WATERLINE : tools->chosen;
}
