/* The page calls these between turns. Places are in units, from the view's top left. A string is
 * from malloc, and is taken over. */
#include "input.h"

#include "present/display.h"
#include "window/input/flight.h"

#include <emscripten/emscripten.h>
#include <stdlib.h>

/* In the order of src/web/app/pointers.ts. */
typedef enum pointer_phase {
    POINTER_DOWN,
    POINTER_MOVE,
    POINTER_UP,
    POINTER_LEAVE
} pointer_phase;

enum {
    TOUCH_SCREEN = 1 /* any id but the mouse's */
};

/* `buttons` is SDL's mask: those that are held in a move, and else the one that has changed. */
EMSCRIPTEN_KEEPALIVE void web_mouse(pointer_phase phase, int32_t x, int32_t y, int32_t moved_x,
                                    int32_t moved_y, uint32_t buttons);
EMSCRIPTEN_KEEPALIVE void web_finger(pointer_phase phase, int32_t id, float x, float y);
EMSCRIPTEN_KEEPALIVE void web_wheel(float notches);
/* `place` is SDL's name of a scancode. `letter` is what the layout has there, or 0. */
EMSCRIPTEN_KEEPALIVE void web_key(char *place, int32_t letter, bool is_down, bool repeats);
EMSCRIPTEN_KEEPALIVE void web_modifiers(bool shift, bool ctrl);
/* NULL ends the files that came together. */
EMSCRIPTEN_KEEPALIVE void web_drop(char *path);
/* It has another size, shows again, or has lost its canvases' pixels. */
EMSCRIPTEN_KEEPALIVE void web_view_changed(void);
EMSCRIPTEN_KEEPALIVE void web_tell(page_event what, uint32_t control, char *text);

void web_mouse(pointer_phase phase, int32_t x, int32_t y, int32_t moved_x, int32_t moved_y,
               uint32_t buttons) {
    SDL_Event made = {.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}};
    if (phase == POINTER_MOVE) {
        made.motion = (SDL_MouseMotionEvent){SDL_MOUSEMOTION, .state = buttons, .x = x,
                                             .y = y,          .xrel = moved_x,  .yrel = moved_y};
    } else if (phase != POINTER_LEAVE) {
        made.button =
            (SDL_MouseButtonEvent){phase == POINTER_DOWN ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                   .button = (uint8_t)__builtin_ffs((int)buttons), .x = x, .y = y};
    }
    SDL_PushEvent(&made);
}

void web_finger(pointer_phase phase, int32_t id, float x, float y) {
    static const uint32_t TYPES[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP, SDL_FINGERUP};
    const extent units = display_units(NULL);
    SDL_PushEvent(
        &(SDL_Event){.tfinger = {TYPES[phase], .touchId = TOUCH_SCREEN, .fingerId = id,
                                 .x = x / (float)units.width, .y = y / (float)units.height}});
}

void web_wheel(float notches) {
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .preciseY = notches}});
}

/* SDL knows only the American layout here. So a letter takes its American place, or it would also
 * work as the letter that Americans have where it is. */
void web_key(char *place, int32_t letter, bool is_down, bool repeats) {
    SDL_Keysym key = {SDL_GetScancodeFromName(place), .mod = (uint16_t)SDL_GetModState()};
    key.sym = letter ? letter : SDL_GetKeyFromScancode(key.scancode);
    if (SDL_isalpha(letter) && !flight_has_key(key.scancode)) {
        key.scancode = SDL_GetScancodeFromKey(letter);
    }
    free(place);
    SDL_PushEvent(&(SDL_Event){.key = {is_down ? SDL_KEYDOWN : SDL_KEYUP, .state = is_down,
                                       .repeat = repeats, .keysym = key}});
}

void web_modifiers(bool shift, bool ctrl) {
    SDL_SetModState((shift ? KMOD_LSHIFT : KMOD_NONE) | (ctrl ? KMOD_LCTRL : KMOD_NONE));
}

void web_drop(char *path) {
    SDL_PushEvent(&(SDL_Event){
        .drop = {path ? SDL_DROPFILE : SDL_DROPCOMPLETE, .file = path ? SDL_strdup(path) : NULL}});
    free(path);
}

void web_view_changed(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
}

void web_tell(page_event what, uint32_t control, char *text) {
    SDL_PushEvent(&(SDL_Event){
        .user = {SDL_USEREVENT, .windowID = control, .code = (int32_t)what, .data1 = text}});
}
