/* The table of keys. */
#include "keys.h"

#include "common/numbers.h"
#include "controls.h"
#include "tools.h"
#include "window/scenes.h"

static const binding BINDINGS[] = {
    {{"Click, drag", "Ripple, wake"}, .key = 0},
    {{"Tab", "2D or 3D"}, SDLK_TAB, .act = switch_view},
    {{"R", "Rain"}, SDLK_r, .act = switch_rain},
    {{"Space", "Pause"}, SDLK_SPACE, .act = switch_pause},
    {{".", "One step"}, SDLK_PERIOD, .act = single_step},
    {{"O", "Open a picture, or drop one"}, SDLK_o, .act = opening_choose},
    {.key = SDLK_o, .act = opening_choose, .with_control = true},
    {{"Ctrl+V", "Open a copied path"}, SDLK_v, opening_paste, .with_control = true},
    {{"Left, Right", "Move through a slideshow"}, SDLK_LEFT, .act = previous_picture},
    {.key = SDLK_RIGHT, .act = next_picture},
    {{"B", "Next built-in bed"}, SDLK_b, .act = next_bed},
    {{"L", "Water or classic look"}, SDLK_l, .act = switch_look},
    {{"C", "Controls; arrows and Enter work them"}, SDLK_c, .act = switch_panel},
    {{"F12", "Save a picture"}, SDLK_F12, .act = snapshot_take},
    {{"V", "Record a clip, and stop"}, SDLK_v, .act = recorder_switch},
    {{"Ctrl+S", "Save the scene"}, SDLK_s, scenes_save, .with_control = true},
    {{"Ctrl+Z", "Undo a stroke of shore"}, SDLK_z, undo_stroke, .with_control = true},
    {{"F11", "Full screen"}, SDLK_F11, .act = switch_full_screen},
    {{"H, F1", "This help"}, SDLK_h, .act = switch_help},
    {.key = SDLK_F1, .act = switch_help},
    {{"Esc", "Close, leave full screen, quit"}, SDLK_ESCAPE, .act = back_out},
    {{"Right drag", "Look around in 3D"}, .key = 0},
    {{"Wheel", "Zoom"}, .key = 0},
    {{"W A S D, Q E", "Fly; sink, rise"}, .key = 0},
    {{"Shift drag", "Move the sun"}, .key = 0},
    {{"Home", "Reset the camera"}, SDLK_HOME, .act = reset_camera},
    {{"U", "Dive, or come up"}, SDLK_u, .act = dive},
    {{"I", "Ball in or out; drag it"}, SDLK_i, .setting = SETTING_BALL},
    {{"K", "Next kind of waves"}, SDLK_k, .act = next_waves},
    {{"1, 2", "Lower, higher waves"}, SDLK_1, .setting = SETTING_WAVE_HEIGHT, .by = -0.25},
    {.key = SDLK_2, .setting = SETTING_WAVE_HEIGHT, .by = 0.25},
    {{"3, 4", "Rounder, sharper waves"}, SDLK_3, .setting = SETTING_SHARPNESS, .by = -1},
    {.key = SDLK_4, .setting = SETTING_SHARPNESS, .by = 1},
    {{"F", "Wireframe"}, SDLK_f, .setting = SETTING_WIREFRAME},
    {{"T", "Frame time"}, SDLK_t, .act = switch_meter},
};

_Static_assert(LENGTH_OF(BINDINGS) <= MAX_HELP_LINES, "every key is listed");

int32_t keys_list(help_line lines[MAX_HELP_LINES]) {
    int32_t count = 0;
    for (int32_t i = 0; i < LENGTH_OF(BINDINGS); i++) {
        if (BINDINGS[i].line.keys) {
            lines[count++] = BINDINGS[i].line;
        }
    }
    return count;
}

/* On a layout with no Latin letters, or with digits under Shift, a key goes by its place. */
static SDL_Keycode key_of(const SDL_Keysym *pressed) {
    const SDL_Scancode place = pressed->scancode;
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
        return SDLK_1 + (SDL_Keycode)(place - SDL_SCANCODE_1);
    }
    const bool foreign = pressed->sym > SDLK_DELETE && !(pressed->sym & SDLK_SCANCODE_MASK);
    return foreign && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z
               ? SDLK_a + (SDL_Keycode)(place - SDL_SCANCODE_A)
               : pressed->sym;
}

void keys_handle(app *state, const SDL_Event *input) {
    const SDL_Keysym *const pressed = &input->key.keysym;
    if (input->type != SDL_KEYDOWN || (pressed->mod & KMOD_ALT)) {
        return;
    }
    request asked;
    if (overlay_key(state->top, pressed->sym, &asked)) {
        controls_apply(state, asked);
        return;
    }
    const bool with_control = pressed->mod & (KMOD_CTRL | KMOD_GUI);
    for (int32_t i = 0; i < LENGTH_OF(BINDINGS) && !input->key.repeat; i++) {
        const binding *const row = &BINDINGS[i];
        if (!row->key || row->key != key_of(pressed) || row->with_control != with_control) {
            continue;
        }
        if (row->act) {
            row->act(state);
        } else {
            step_setting(state, row->setting, row->by);
        }
    }
}
