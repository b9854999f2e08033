/* Works the app's window with made-up events, on SDL's dummy driver. */
#ifndef TESTS_WINDOW_DRIVER_H
#define TESTS_WINDOW_DRIVER_H

#include "common/scratch.h"
#include "window/window.h"

/* 640x400 units over still water, whose time moves only when a test moves it. */
static inline void open_window(app *window, const char *option) {
    const char *const line[] = {"--size=640x400", "--drop=-1,-1", "--threads=1", option};
    options given;
    problem why;
    assert_done(options_parse(&given, COUNT_OF(line), line, &why), &why);
    assert_done(window_open(window, &given, &why), &why);
    options_free(&given);
}

static inline void draw(app *window) {
    problem why;
    assert_done(frame_draw(window, &why), &why);
}

static inline void press_with(app *window, SDL_Keycode key, uint16_t modifiers) {
    const SDL_Keysym pressed = {SDL_GetScancodeFromKey(key), key, modifiers, 0};
    window_handle(window, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = pressed}});
}

static inline void press(app *window, SDL_Keycode key) {
    press_with(window, key, KMOD_NONE);
}

static inline void touch(app *window, uint32_t type, SDL_TouchID screen, int32_t finger, point at) {
    window_handle(window, &(SDL_Event){.tfinger = {.type = type,
                                                   .touchId = screen,
                                                   .fingerId = finger,
                                                   .x = (float)at.x,
                                                   .y = (float)at.y}});
}

#endif
