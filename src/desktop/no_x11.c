/* native.h's scale, monitors and being covered, in a build without X11. */
#include "native.h"

void native_start(void) {}

void native_hide(SDL_Window *window) {
    SDL_HideWindow(window);
}

/* On macOS, and on Windows with the hint in cli/windows_main.c, SDL's units already follow it. */
double native_scale(void) {
    return 1;
}

int32_t native_monitors(SDL_Rect bounds[MOST_MONITORS]) {
    (void)bounds;
    return 0;
}

void native_fill_monitor(SDL_Window *window) {
    (void)window;
}

void native_watch_cover(SDL_Window *surface) {
    (void)surface;
}

bool native_is_covered(SDL_Window *surface, const SDL_Event *input, bool was_covered) {
    (void)surface;
    (void)input;
    return was_covered;
}
