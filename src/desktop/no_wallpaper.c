/* native.h's wallpaper, scale, monitors and being covered, in a build without X11. */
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

bool native_has_wallpaper(void) {
    return false;
}

void native_become_wallpaper(SDL_Window *window, int32_t monitor) {
    (void)window;
    (void)monitor;
}

wallpaper_state native_watch_wallpaper(SDL_Window *window, int32_t monitor, SDL_Rect bounds) {
    (void)window;
    (void)monitor;
    (void)bounds;
    return WALLPAPER_DISMISSED;
}

bool native_wallpaper_runs(void) {
    return false;
}

void native_dismiss_wallpapers(void) {}

void native_watch_cover(SDL_Window *surface) {
    (void)surface;
}

bool native_is_covered(SDL_Window *surface, const SDL_Event *input, bool was_covered) {
    (void)surface;
    (void)input;
    return was_covered;
}
