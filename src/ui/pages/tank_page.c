/* The Tank page: the tools, the sliders of one piece, and the caption. */
#include "page.h"

#include "common/text.h"
#include "edit/knobs.h"

static void add_caption(page on) {
    widget *const field = form_line(on.out, WIDGET_FIELD, on.sim->caption);
    field->asks = DOES(TYPE);
    field->is_on = on.state->panel.is_typing;
    text_append(field->reading, READING_BYTES, "Type a caption");
}

/* A short panel has no room for the headings. */
static void add_tool_group(page on, const char *heading) {
    if (!on.state->is_short) {
        form_line(on.out, WIDGET_HEADING, heading);
    }
    form_break(on.out);
}

static void add_tank_tools(page on) {
    add_tool_group(on, "Make waves");
    page_add_tool(on, "Drop", TOOL_RIPPLE);
    page_add_tool(on, "Point", TOOL_POINT);
    page_add_tool(on, "Line", TOOL_LINE);
    add_tool_group(on, "Build");
    page_add_tool(on, "Wall", TOOL_WALL);
    page_add_tool(on, "Barrier", TOOL_BARRIER);
    page_add_tool(on, "Slab", TOOL_SLAB);
    page_add_tool(on, "Prism", TOOL_PRISM);
    page_add_tool(on, "Lens", TOOL_LENS);
    add_tool_group(on, "Measure");
    page_add_tool(on, "Ruler", TOOL_RULER);
    page_add_tool(on, "Protractor", TOOL_PROTRACTOR);
    page_add_tool(on, "Probe", TOOL_PROBE);
    page_add_tool(on, "Intensity", TOOL_INTENSITY);
    page_add_hint(on, TOOL_HINTS[on.state->tools->chosen]);
}

static void add_piece(page on) {
    const int32_t before = on.out->widgets.count;
    form_line(on.out, WIDGET_HEADING, arranging_subject(on.state->tools, on.sim));
    page_add_knobs(on);
    page_add_button(on, "Remove", DOES(REMOVE), arranging_can_remove(on.state->tools, on.sim));
    on.out->widgets.count -= on.out->widgets.count == before + 1; /* a heading over nothing */
}

void page_list_tank(page on) {
    if (settings_have_lake(on.all)) {
        form_line(on.out, WIDGET_NOTE,
                  "A tank is seen from above. Open one here, and your work on this lake is kept.");
        page_add_scenes(on, PAGE_TANK, "Experiments");
        return;
    }
    /* A selected piece takes the whole of a short panel. Choosing a tool lets go of it. */
    if (on.state->is_short && arranging_has_selection(on.state->tools, on.sim)) {
        add_piece(on);
        page_add_button(on, "Done", (command){COMMAND_TOOL, .number = on.state->tools->chosen},
                        true);
        return;
    }
    add_tank_tools(on);
    add_piece(on);
    ADD_SETTINGS(on, SETTING_SOURCES);
    if (pages_job_for(on.sim) == PAGE_TANK || on.state->panel.shows_more) {
        add_caption(on);
    }
    if (page_add_more(on, page_restart(on))) {
        page_add_button(on, "Calm", DOES(CALM), true);
        page_add_button(on, "One step", DOES(ONE_STEP), true);
        page_add_button(on, "Save data", DOES(SAVE_DATA),
                        on.sim->meters.probe.kind || on.sim->meters.line.kind);
        form_line(on.out, WIDGET_HEADING, "Paint");
        page_add_tool(on, "Shore", TOOL_SHORE);
        page_add_tool(on, "Shallows", TOOL_SHALLOWS);
        page_add_eraser(on, "Erase", TOOL_WATER);
        ADD_SETTINGS(on, SETTING_STOPWATCH, SETTING_EDGES, SETTING_SPEED, SETTING_TILT,
                     SETTING_CONTRAST);
        page_add_window(on);
    }
    if (pages_job_for(on.sim) != PAGE_TANK) {
        page_add_scenes(on, PAGE_TANK, "Or open an experiment");
    }
}
