/* The Photo page: a new photo's three choices, and then the tools for the one that was made. */
#include "page.h"

#include "common/numbers.h"
#include "edit/knobs.h"
#include "os/advice.h"

static void add_slides(page on) {
    page_add_button(on, "Previous", (command){COMMAND_TURN, .number = -1}, on.state->has_slides);
    page_add_button(on, "Next", (command){COMMAND_TURN, .number = 1}, on.state->has_slides);
    form_break(on.out);
}

static void list_new_photo(page on) {
    static const struct {
        const char *label;
        viewpoint chosen;
    } CHOICES[] = {{"Bring its water to life", AS_LAKE},
                   {"Put it under water", FROM_ABOVE},
                   {"Flood it", AS_FLOOD}};
    add_slides(on);
    if (on.state->panel.page != PAGE_PHOTO) {
        form_line(on.out, WIDGET_HEADING, "First, what shall this photo become?");
    }
    for (int32_t i = 0; i < LENGTH_OF(CHOICES); i++) {
        const command asks = {COMMAND_VIEWPOINT, .number = CHOICES[i].chosen};
        form_add(on.out, WIDGET_TILE, CHOICES[i].label, asks)->columns = on.state->is_short ? 3 : 1;
    }
}

static void list_more_for_photo(page on) {
    const bool is_alive = settings_are_alive(on.all);
    if (on.all->look == LOOK_WATER) {
        form_line(on.out, WIDGET_HEADING, is_alive ? "Last touches" : "Keep some of it dry");
        page_add_tool(on, "Select", TOOL_SELECT);
        page_add_tool(on, "Brush land", TOOL_MARK);
        page_add_eraser(on, "Brush water", TOOL_UNMARK);
        /* The next swipe would undo it. */
        page_add_button(on, "Invert", DOES(INVERT),
                        on.all->found_horizon == 0 && shore_exists(&on.sim->shore));
    }
    if (tool_paints(on.state->tools->chosen)) {
        page_add_knobs(on);
    }
    ADD_SETTINGS(on, SETTING_CLOSE_UP, SETTING_SOFT_EDGE);
    if (is_alive) {
        ADD_SETTINGS(on, SETTING_HORIZON);
    }
    page_add_button(on, "Find the waterline", DOES(FIND_WATERLINE), on.all->horizon > 0);
    ADD_SETTINGS(on, SETTING_WAVE_SIZE, SETTING_RAIN, SETTING_REFRACTION, SETTING_HIGHLIGHTS,
                 SETTING_TINT);
    form_break(on.out);
    page_add_button(on, "Open another photo", DOES(OPEN), true);
    page_add_window(on);
}

void page_list_photo(page on) {
    const bool is_lake = settings_have_lake(on.all);
    const tool chosen = on.state->tools->chosen;
    if (world_is_as_is(on.sim)) {
        list_new_photo(on);
        return;
    }
    if (!on.sim->has_picture && !is_lake) {
        form_line(on.out, WIDGET_NOTE,
                  DESKTOP_OR_WEB("Drop a photo or a video on this window, or",
                                 "Drop or paste a photo, or"));
        form_button(on.out, "Open a photo", DOES(OPEN), true);
        page_add_scenes(on, PAGE_PHOTO, "Or try one of these");
        return;
    }
    add_slides(on);
    form_choice(
        on.out, (setting_control){NAMES("Under water", "Alive", "Flooded")},
        (command){COMMAND_VIEWPOINT, .number = is_lake ? AS_LAKE + on.all->flood : FROM_ABOVE});
    page_add_tool(on, "This is water", TOOL_SWIPE_WATER);
    page_add_tool(on, "This is not", TOOL_SWIPE_LAND);
    page_add_tool(on, "Flow", TOOL_ARROW);
    if (chosen != TOOL_RIPPLE || on.state->tools->offered.shows_line) {
        page_add_hint(on, TOOL_HINTS[chosen == TOOL_RIPPLE ? TOOL_WATERLINE : chosen]);
    } else if (settings_are_alive(on.all)) {
        page_add_hint(
            on, "If the wrong things move, mark them with a swipe. For a stream or surf, draw "
                "its flow.");
    }
    if (on.all->flood) {
        ADD_SETTINGS(on, SETTING_HORIZON, SETTING_EXTEND);
    }
    ADD_SETTINGS(on, SETTING_FLOW_SPEED);
    page_add_button(on, "Remove arrow", DOES(REMOVE),
                    arranging_can_remove(on.state->tools, on.sim));
    page_add_button(on, "Stop the flow", DOES(STOP_FLOW), world_flows(on.sim));
    ADD_SETTINGS(on, SETTING_BREEZE, SETTING_FISH, SETTING_LILIES);
    page_add_tool(on, "Feed", TOOL_FEED);
    page_add_home_view(on);
    form_break(on.out);
    page_add_button(on, "Export a loop…", (command){COMMAND_PAGE, .number = PAGE_EXPORT},
                    page_check_water(on));
    if (page_add_more(on, page_restart(on))) {
        list_more_for_photo(on);
    }
}
