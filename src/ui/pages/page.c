/* A control that would do nothing now is left out. */
#include "page.h"

#include "edit/edits.h"
#include "edit/knobs.h"
#include "sim/ground.h"
#include "sim/tank/sources.h"
#include "ui/effects.h"

void page_add_part(page on, setting_id id, int32_t part) {
    if (setting_matters(on.sim, id, part)) {
        form_setting(on.out, id, part, setting_in_effect(on.playing, id, part));
    }
}

void page_add_settings(page on, const setting_id *ids) {
    for (; *ids != SETTING_COUNT; ids++) {
        page_add_part(on, *ids, 0);
    }
}

void page_add_button(page on, const char *label, command asks, bool applies) {
    if (applies) {
        form_button(on.out, label, asks, false);
    }
}

void page_add_tool(page on, const char *label, tool kind) {
    if (tool_applies(kind, on.sim)) {
        form_button(on.out, label, (command){COMMAND_TOOL, .number = kind},
                    on.state->tools->chosen == kind);
    }
}

void page_add_eraser(page on, const char *label, tool kind) {
    if (shore_exists(&on.sim->shore) || on.state->tools->chosen == kind) {
        page_add_tool(on, label, kind);
    }
}

void page_add_hint(page on, const char *hint) {
    form_line(on.out, WIDGET_NOTE, hint)->is_on = true;
}

void page_add_knobs(page on) {
    const setting_control looks[KNOB_COUNT] = {
        [KNOB_FREQUENCY] = {"Frequency", {LOWEST_HERTZ, HIGHEST_HERTZ}, .unit = " Hz"},
        [KNOB_PHASE] = {"Phase", {0, 360}, .unit = "°"},
        [KNOB_GAPS] = {NAMES("No gap", "One gap", "Two gaps")},
        [KNOB_GAP] = {"Gap width", {1, 40}, .curve = 1.6, .unit = " cm"},
        [KNOB_SPACING] = {"Spacing", {4, 60}, .unit = " cm"},
        [KNOB_BRUSH] = {"Brush", {1, 40}, .curve = 2, .unit = "%"},
        [KNOB_SHALLOWS] = {"Wave speed", {50, 90}, .unit = "%"}};
    const double phase_step = 15; /* degrees, so that 180 is easy to hit */
    for (knob which = 0; which < KNOB_COUNT; which++) {
        const command asks = {COMMAND_KNOB, arranging_knob(on.state->tools, on.sim, which),
                              .part = (int32_t)which};
        if (!arranging_has_knob(on.state->tools, on.sim, which)) {
            continue;
        }
        if (looks[which].names) {
            form_choice(on.out, looks[which], asks);
        } else {
            form_slider(on.out, looks[which], asks, which == KNOB_PHASE ? phase_step : 0.1);
        }
    }
}

bool page_add_more(page on, command restart) {
    const bool shows = on.state->panel.shows_more;
    form_break(on.out);
    form_button(on.out, shows ? "Less" : "More", DOES(MORE), false)->columns = restart.kind ? 2 : 1;
    page_add_button(on, "Start again", restart, restart.kind);
    form_break(on.out);
    return shows;
}

command page_restart(page on) {
    const int32_t tank = form_word(&SETTINGS[SETTING_SCENE].form, "tank");
    const bool is_tank = on.state->panel.page == PAGE_TANK && pages_job_for(on.sim) == PAGE_TANK &&
                         !on.sim->has_picture;
    if (!edit_can_start_again(on.playing,
                              is_tank ? &on.state->scenes->cards[tank].settings : NULL)) {
        return DOES(NONE);
    }
    return is_tank ? (command){COMMAND_SCENE, .number = tank} : DOES(START_AGAIN);
}

void page_add_window(page on) {
    form_line(on.out, WIDGET_HEADING, "Window");
    form_button(on.out, "Snapshot", DOES(SNAPSHOT), false)->columns = 2;
    form_button(on.out, "Record", DOES(RECORD), on.state->is_recording)->columns = 2;
    form_button(on.out, "Full screen", DOES(FULL_SCREEN), on.state->is_full_screen)->columns = 2;
    form_button(on.out, "Keys", DOES(HELP), false)->columns = 2;
}

void page_add_scenes(page on, panel_page job, const char *heading) {
    const gallery *const scenes = on.state->scenes;
    form_line(on.out, WIDGET_HEADING, heading);
    for (int32_t which = 0; which < scenes->count; which++) {
        const scene_card *const card = &scenes->cards[which];
        if (card->job == job) {
            widget *const tile = form_add(on.out, WIDGET_TILE, card->title,
                                          (command){COMMAND_SCENE, .number = which});
            tile->columns = 2;
            tile->is_on = on.state->edited->origin.built_in == which;
        }
    }
    form_break(on.out);
}

void page_add_home_view(page on) {
    const orbit eye = on.all->camera;
    page_add_button(on, "Home view", DOES(HOME),
                    on.all->mode == MODE_3D && (eye.distance != 0 || eye.pitch != 0));
}

bool page_check_water(page on) {
    problem why;
    if (ground_check_lake(on.sim, &why)) {
        return true;
    }
    if (ground_lacks_found_water(on.sim)) {
        problem_describe(&why, "no water was found, so there is nothing to export. Under Photo, "
                               "swipe over the water, or choose Flooded");
    }
    form_problem(on.out, &why);
    return false;
}
