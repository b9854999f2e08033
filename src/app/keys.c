/* What each key does, and the table that binds it. */
#include "keys.h"

#include "common/numbers.h"

static const double KEY_RAIN = 14; /* drops a second */

/* Goes on to a switch's other state or a list's next word. */
static void cycle(app *state, setting_id id) {
    const value_form *const form = &SETTINGS[id].form;
    const int32_t next = (int32_t)settings_get(&state->water.settings, id).part[0] + 1;
    const bool wraps = form->type == TYPE_SWITCH ? next > 1 : !form->words[next];
    app_set(state, id, (value){{wraps ? 0 : next}});
}

static void pause_water(app *state) {
    cycle(state, SETTING_PAUSED);
}

static void switch_rain(app *state) {
    app_set(state, SETTING_RAIN, (value){{state->water.settings.rain > 0 ? 0 : KEY_RAIN}});
}

static void reset_camera(app *state) {
    app_set_camera(state, (orbit){0});
}

static void dive(app *state) {
    const bool under = app_camera(state).eye.y < RIPPLE_SWELL_LEVEL;
    app_set_camera(state, under ? (orbit){0} : orbit_under_water(&state->water));
}

static void switch_ball(app *state) {
    cycle(state, SETTING_BALL);
}

static void nudge(app *state, setting_id id, double by) {
    const range limit = SETTINGS[id].form.ranges[0];
    const double now = settings_get(&state->water.settings, id).part[0];
    app_set(state, id, (value){{clamped(now + by, limit.low, limit.high)}});
}

static void lower_waves(app *state) {
    nudge(state, SETTING_WAVE_HEIGHT, -0.25);
}

static void raise_waves(app *state) {
    nudge(state, SETTING_WAVE_HEIGHT, 0.25);
}

static void blunt_waves(app *state) {
    nudge(state, SETTING_SHARPNESS, -1);
}

static void sharpen_waves(app *state) {
    nudge(state, SETTING_SHARPNESS, 1);
}

static void switch_look(app *state) {
    cycle(state, SETTING_LOOK);
    reset_camera(state);
}

static void next_waves(app *state) {
    const int32_t kinds = WAVES_MIXED - WAVES_CORNER + 1;
    const int32_t next = ((int32_t)settings_waves(&state->water.settings) + 1) % kinds;
    app_set(state, SETTING_WAVES, (value){{WAVES_CORNER + next}});
}

static void switch_wireframe(app *state) {
    cycle(state, SETTING_WIREFRAME);
}

static void switch_full_screen(app *state) {
    display_set_full_screen(&state->screen, !display_is_full_screen(&state->screen));
}

static void back_out(app *state) {
    if (display_is_full_screen(&state->screen)) {
        switch_full_screen(state);
    } else {
        state->quitting = true;
    }
}

const binding BINDINGS[] = {
    {"Click, drag", "Make a ripple or a wake", 0, NULL},
    {"Tab", "Switch between 2D and 3D", SDLK_TAB, app_switch_view},
    {"R", "Rain", SDLK_r, switch_rain},
    {"Space", "Pause", SDLK_SPACE, pause_water},
    {"L", "Switch between the water and classic looks", SDLK_l, switch_look},
    {"Right drag", "Look around in 3D; so does a drag on the deck", 0, NULL},
    {"Wheel", "Zoom", 0, NULL},
    {"W A S D, Q E", "Fly, sink and rise", 0, NULL},
    {"Home", "Reset the camera", SDLK_HOME, reset_camera},
    {"U", "Dive under the water, or come up", SDLK_u, dive},
    {"Shift drag", "Move the sun", 0, NULL},
    {"I", "Put the ball in, or take it out", SDLK_i, switch_ball},
    {"1", "Lower waves", SDLK_1, lower_waves},
    {"2", "Higher waves", SDLK_2, raise_waves},
    {"3", "Rounder waves", SDLK_3, blunt_waves},
    {"4", "Sharper waves", SDLK_4, sharpen_waves},
    {"K", "Next kind of waves", SDLK_k, next_waves},
    {"F", "Wireframe", SDLK_f, switch_wireframe},
    {"F11", "Full screen", SDLK_F11, switch_full_screen},
    {"Esc", "Leave full screen, or else quit", SDLK_ESCAPE, back_out},
    {NULL, NULL, 0, NULL},
};

void keys_handle(app *state, const SDL_Event *input) {
    const SDL_Keysym *const pressed = &input->key.keysym;
    if (input->type != SDL_KEYDOWN || input->key.repeat ||
        (pressed->mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI))) {
        return;
    }
    for (const binding *row = BINDINGS; row->label; row++) {
        if (row->act && row->key == pressed->sym) {
            row->act(state);
        }
    }
}
