/* The table of keys. A key goes by its letter, or by its place on a layout that lacks the letter.
 */
#include "keys.h"

#include "common/numbers.h"
#include "common/text.h"
#include "flight.h"
#include "os/advice.h"

#include <SDL.h>

enum {
    PLAIN = 0,
    CTRL = KMOD_CTRL,
    CTRL_SHIFT = KMOD_CTRL | KMOD_SHIFT,
    FLIES = 1, /* in the place of a key: the row lists those of flight.c */
    KEYS_IN_ROW = 2
};

typedef struct key {
    SDL_Keycode code;
    int32_t modifiers;
    command asks;
} key;

/* A row with no keys is a gesture, if it names one, or else a heading. One with no meaning is not
 * listed. */
typedef struct binding {
    const char *meaning;
    key keys[KEYS_IN_ROW];
    const char *gesture;
    bool only_in_3d, only_in_pool; /* of a heading: where its group is listed */
} binding;

#define DOES(command)                                                                              \
    { .kind = COMMAND_##command }
#define ADJUSTS(id, by)                                                                            \
    { COMMAND_ADJUST, by, .setting = SETTING_##id }

static const binding BINDINGS[] = {
    {.meaning = "Water"},
    {"Ripple, wake", .gesture = "Click, drag"},
    {"Point with arrows and Enter", .keys = {{SDLK_m, PLAIN, DOES(STEER)}}},
    {"Move the sun", .gesture = "Shift drag"},
    {"2D or 3D", .keys = {{SDLK_TAB, PLAIN, DOES(SWITCH_VIEW)}}},
    {"Rain", .keys = {{SDLK_r, PLAIN, DOES(RAIN)}}},
    {"Feed the fish", .keys = {{SDLK_n, PLAIN, DOES(FEED)}}},
    {"Pause", .keys = {{SDLK_SPACE, PLAIN, DOES(PAUSE)}}},
    {"One step", .keys = {{SDLK_PERIOD, PLAIN, DOES(ONE_STEP)}}},
    {"Water or classic look", .keys = {{SDLK_l, PLAIN, ADJUSTS(LOOK, 0)}}},

    {.meaning = "Picture"},
    {"Open a file, or drop one", .keys = {{SDLK_o, PLAIN, DOES(OPEN)}}},
    {.keys = {{SDLK_o, CTRL, DOES(OPEN)}}},
    {DESKTOP_OR_WEB("Open a copied path", "Open a copied picture"),
     .keys = {{SDLK_v, CTRL, DOES(PASTE)}}},
    {"Move through a slideshow", .keys = {{SDLK_LEFT, PLAIN, {COMMAND_TURN, .number = -1}},
                                          {SDLK_RIGHT, PLAIN, {COMMAND_TURN, .number = 1}}}},
    {"Next built-in bed", .keys = {{SDLK_b, PLAIN, DOES(NEXT_BED)}}},

    {.meaning = "Tank"},
    {"One pulse from each source",
     .keys = {{SDLK_p, PLAIN, {COMMAND_SET, SOURCES_PULSED, .setting = SETTING_SOURCES}}}},
    {"Steady waves again",
     .keys = {{SDLK_g, PLAIN, {COMMAND_SET, SOURCES_STEADY, .setting = SETTING_SOURCES}}}},
    {"Calm the water", .keys = {{SDLK_x, PLAIN, DOES(CALM)}}},
    {"Remove a piece or an arrow", .keys = {{SDLK_DELETE, PLAIN, DOES(REMOVE)}}},
    {.keys = {{SDLK_BACKSPACE, PLAIN, DOES(REMOVE)}}},

    {.meaning = "Your work"},
    {"Undo, redo", .keys = {{SDLK_z, CTRL, DOES(UNDO)}, {SDLK_y, CTRL, DOES(REDO)}}},
    {.keys = {{SDLK_z, CTRL_SHIFT, DOES(REDO)}}},
    {"Save the scene", .keys = {{SDLK_s, CTRL, DOES(SAVE)}}},
    {"Save it under a name", .keys = {{SDLK_s, CTRL_SHIFT, DOES(SAVE_AS)}}},
    {DESKTOP_OR_WEB("Save a picture", NULL), .keys = {{SDLK_F12, PLAIN, DOES(SNAPSHOT)}}},
    {"Record a clip, and stop", .keys = {{SDLK_v, PLAIN, DOES(RECORD)}}},

    {.meaning = "Window"},
    {"Controls; arrows work them", .keys = {{SDLK_c, PLAIN, DOES(PANEL)}}},
    {"Full screen", .keys = {{SDLK_F11, PLAIN, DOES(FULL_SCREEN)}}},
    {"Frame time", .keys = {{SDLK_t, PLAIN, DOES(METER)}}},
    {"This help", .keys = {{SDLK_h, PLAIN, DOES(HELP)}, {SDLK_F1, PLAIN, DOES(HELP)}}},
    {DESKTOP_OR_WEB("Close, leave full screen, quit", "Close"),
     .keys = {{SDLK_ESCAPE, PLAIN, DOES(BACK_OUT)}}},

    {"Camera", .only_in_3d = true},
    {"Look around", .gesture = "Right drag"},
    {"Zoom", .gesture = "Wheel"},
    {"Fly; sink, rise", .keys = {{.code = FLIES}}},
    {"The home view", .keys = {{SDLK_HOME, PLAIN, DOES(HOME)}}},

    {"Pool", .only_in_3d = true, .only_in_pool = true},
    {"Dive, or come up", .keys = {{SDLK_u, PLAIN, DOES(DIVE)}}},
    {"Ball in or out; drag it", .keys = {{SDLK_i, PLAIN, ADJUSTS(BALL, 0)}}},
    {"Next kind of waves", .keys = {{SDLK_k, PLAIN, DOES(NEXT_WAVES)}}},
    {"Lower, higher waves", .keys = {{SDLK_1, PLAIN, ADJUSTS(WAVE_HEIGHT, -0.25)},
                                     {SDLK_2, PLAIN, ADJUSTS(WAVE_HEIGHT, 0.25)}}},
    {"Rounder, sharper waves",
     .keys = {{SDLK_3, PLAIN, ADJUSTS(SHARPNESS, -1)}, {SDLK_4, PLAIN, ADJUSTS(SHARPNESS, 1)}}},
    {"Wireframe", .keys = {{SDLK_f, PLAIN, ADJUSTS(WIREFRAME, 0)}}},
};

_Static_assert(LENGTH_OF(BINDINGS) <= MAX_HELP_LINES, "every key is listed");

static bool is_digit(SDL_Keycode code) {
    return code >= SDLK_1 && code <= SDLK_9;
}

static SDL_Scancode place_of(SDL_Keycode code) {
    SDL_Scancode place = SDL_GetScancodeFromKey(code);
    if (!place && code == SDLK_PERIOD) {
        place = SDL_GetScancodeFromKey(SDLK_SEMICOLON); /* whose key it shares on AZERTY */
    }
    return place ? place : SDL_GetScancodeFromName(SDL_GetKeyName(code));
}

/* Shift counts only together with Ctrl. */
static int32_t modifiers_of(const SDL_Keysym *pressed) {
    if (pressed->mod & (KMOD_CTRL | KMOD_GUI)) {
        return pressed->mod & KMOD_SHIFT ? CTRL_SHIFT : CTRL;
    }
    return PLAIN;
}

command keys_command(const SDL_Keysym *pressed, view_mode mode) {
    const int32_t modifiers = modifiers_of(pressed);
    const bool flies = mode == MODE_3D && flight_has_key(pressed->scancode) && modifiers == PLAIN &&
                       !(pressed->mod & KMOD_SHIFT);
    command by_place = {0};
    for (int32_t i = 0;
         i < LENGTH_OF(BINDINGS) * KEYS_IN_ROW && !flies && !(pressed->mod & KMOD_ALT); i++) {
        const key *const each = &BINDINGS[i / KEYS_IN_ROW].keys[i % KEYS_IN_ROW];
        if (!each->asks.kind || each->modifiers != modifiers) {
            continue;
        }
        if (each->code == pressed->sym) {
            return each->asks;
        }
        by_place = place_of(each->code) == pressed->scancode ? each->asks : by_place;
    }
    return by_place;
}

/* Before there is a window no layout is known, and a key has its American name. */
static const char *name_of(SDL_Scancode place) {
    const SDL_Keycode code = SDL_GetKeyFromScancode(place);
    return code ? SDL_GetKeyName(code) : SDL_GetScancodeName(place);
}

static void add_key_name(char text[KEYS_BYTES], const key *each, view_mode mode) {
    const SDL_Scancode place = place_of(each->code);
    const bool is_taken = mode == MODE_3D && each->modifiers == PLAIN && flight_has_key(place);
    const char *name = is_digit(each->code) ? SDL_GetKeyName(each->code) : name_of(place);
    name = each->code == SDLK_ESCAPE ? "Esc" : name;
    text_append(text, KEYS_BYTES, "%s%s%s%s", text[0] ? ", " : "",
                each->modifiers & CTRL ? "Ctrl+" : "",
                each->modifiers == CTRL_SHIFT || is_taken ? "Shift+" : "", name);
}

static help_line line_of(const binding *row, view_mode mode) {
    help_line line = {.meaning = row->meaning};
    text_append(line.keys, KEYS_BYTES, "%s", row->gesture ? row->gesture : "");
    for (int32_t i = 0; i < FLIGHT_KEY_COUNT && row->keys[0].code == FLIES; i++) {
        text_append(line.keys, KEYS_BYTES, "%s%s", i == 0 ? "" : (i == FLIGHT_SINK ? "   " : " "),
                    name_of(FLIGHT_KEYS[i]));
    }
    for (int32_t i = 0; i < KEYS_IN_ROW && row->keys[i].asks.kind; i++) {
        add_key_name(line.keys, &row->keys[i], mode);
    }
    return line;
}

int32_t keys_list(help_line lines[MAX_HELP_LINES], view_mode mode, bool is_lake) {
    int32_t count = 0;
    bool applies = true;
    for (int32_t i = 0; i < LENGTH_OF(BINDINGS); i++) {
        const help_line line = line_of(&BINDINGS[i], mode);
        if (!line.keys[0] && line.meaning) {
            applies = (mode == MODE_3D || !BINDINGS[i].only_in_3d) &&
                      !(is_lake && BINDINGS[i].only_in_pool);
        }
        if (applies && line.meaning) {
            lines[count++] = line;
        }
    }
    return count;
}
