/* Small changes to the app's state, each with its notice. */
#include "actions.h"

#include "common/numbers.h"
#include "common/text.h"
#include "window/input/tools.h"

#include <ctype.h>
#include <string.h>

static const double KEY_RAIN = 14; /* drops a second */

static const char *in_3d_only(const app *state) {
    return state->wanted_mode == MODE_2D ? " (in 3D: press Tab)" : "";
}

static void choose_and_say(app *state, setting_id id, double number) {
    char name[VALUE_TEXT_BYTES] = "";
    char text[VALUE_TEXT_BYTES];
    app_choose(state, id, (value){{number}});
    text_append(name, sizeof name, "%c%s", toupper(SETTINGS[id].name[0]), SETTINGS[id].name + 1);
    for (char *dash; (dash = strchr(name, '-'));) {
        *dash = ' ';
    }
    value_print(&SETTINGS[id].form, settings_get(&state->sim.settings, id), text);
    app_notice(state, "%s: %s%s", name, text,
               SETTINGS[id].group == GROUP_POOL ? in_3d_only(state) : "");
}

void step_setting(app *state, setting_id id, double by) {
    const value_form *const form = &SETTINGS[id].form;
    const double now = settings_get(&state->sim.settings, id).part[0];
    double next = clamped(round((now + by) * 100) / 100, form->ranges[0].low, form->ranges[0].high);
    if (form->type == TYPE_SWITCH || form->type == TYPE_WORD) {
        next =
            (form->type == TYPE_SWITCH ? now != 0 : !form->words[(int32_t)now + 1]) ? 0 : now + 1;
    }
    choose_and_say(state, id, next);
}

void switch_view(app *state) {
    app_notice(state, "%s",
               state->wanted_mode == MODE_2D ? "3D pool: drag the deck to look around" : "2D pond");
    app_choose(state, SETTING_MODE, (value){{state->wanted_mode == MODE_2D ? MODE_3D : MODE_2D}});
}

void switch_rain(app *state) {
    const bool starts = state->sim.settings.rain == 0;
    app_choose(state, SETTING_RAIN, (value){{starts ? KEY_RAIN : 0}});
    app_notice(state, "%s", starts ? "Rain" : "No rain");
}

void switch_pause(app *state) {
    const bool pauses = !state->sim.settings.paused;
    app_choose(state, SETTING_PAUSED, (value){{pauses}});
    app_notice(state, "%s", pauses ? "Paused" : "Playing");
}

void switch_look(app *state) {
    step_setting(state, SETTING_LOOK, 0);
}

void next_bed(app *state) {
    if (gallery_path(&state->pictures)) {
        choose_and_say(state, SETTING_BED, state->sim.settings.bed);
    } else {
        step_setting(state, SETTING_BED, 0);
    }
}

void next_waves(app *state) {
    const int32_t kinds = WAVES_MIXED - WAVES_CORNER + 1;
    const int32_t next = ((int32_t)settings_waves(&state->sim.settings) + 1) % kinds;
    choose_and_say(state, SETTING_WAVES, WAVES_CORNER + next);
}

void reset_camera(app *state) {
    app_set_camera(state, (orbit){0});
    app_notice(state, "Home view%s", in_3d_only(state));
}

void dive(app *state) {
    const bool under = app_camera(state).eye.y < RIPPLE_SWELL_LEVEL;
    app_set_camera(state, under ? (orbit){0} : orbit_under_water(&state->sim));
    app_notice(state, "%s%s", under ? "Above the water" : "Under the water", in_3d_only(state));
}

void reset_settings(app *state) {
    const settings usual = settings_defaults();
    clear_tank(state);
    state->tool = TOOL_RIPPLE;
    if (state->sim.settings.bed == BED_PLAIN && !gallery_path(&state->pictures)) {
        app_choose(state, SETTING_BED, (value){{usual.bed}});
    }
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        const setting_group group = SETTINGS[id].group;
        if ((group == GROUP_WATER || group == GROUP_POOL || id == SETTING_LOOK) &&
            id != SETTING_OVERHEAD) {
            app_choose(state, id, settings_get(&usual, id));
        }
    }
    app_notice(state, "Every setting is back to its default");
}

static void turn_picture(app *state, int32_t direction) {
    if (state->pictures.paths.count > 1) {
        gallery_turn(state, direction);
        app_notice(state, "%s picture", direction > 0 ? "Next" : "Previous");
    } else {
        app_notice(state, "Drop a folder or several pictures for a slideshow");
    }
}

void next_picture(app *state) {
    turn_picture(state, 1);
}

void previous_picture(app *state) {
    turn_picture(state, -1);
}

void switch_panel(app *state) {
    state->shows_panel = !state->shows_panel;
    state->shows_help = false;
}

void switch_help(app *state) {
    state->shows_help = !state->shows_help;
    state->shows_panel = false;
}

void switch_meter(app *state) {
    state->shows_meter = !state->shows_meter;
}

void switch_full_screen(app *state) {
    const bool fills = !display_is_full_screen(&state->screen);
    display_set_full_screen(&state->screen, fills);
    app_notice(state, "%s", fills ? "Full screen: Esc leaves it" : "In a window");
}

void back_out(app *state) {
    if (state->shows_help || state->shows_panel) {
        state->shows_help = state->shows_panel = false;
    } else if (state->tool != TOOL_RIPPLE) {
        tools_choose(state, TOOL_RIPPLE);
    } else if (display_is_full_screen(&state->screen)) {
        switch_full_screen(state);
    } else {
        state->quitting = true;
    }
}
