/* The tools' hints, and the knobs that they start with. */
#include "toolbox.h"

#include <math.h>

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
    [TOOL_SWIPE_WATER] = WHILE_MARKING("Swipe over water that is tinted as land"),
    [TOOL_SWIPE_LAND] = WHILE_MARKING("Swipe over what should stay still"),
    [TOOL_ARROW] = "Drag the way that the water flows; a longer arrow is faster",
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

bool tool_applies(tool kind, const settings *all) {
    const bool needs_life = tool_swipes(kind) || kind == TOOL_ARROW;
    return settings_are_alive(all) ? kind != TOOL_SELECT : !needs_life;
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
