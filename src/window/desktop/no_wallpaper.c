/* native.h's wallpaper and monitors, in a build without X11. */
#include "native.h"

int32_t native_monitors(SDL_Rect bounds[MOST_MONITORS]) {
    (void)bounds;
    return 0;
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

bool native_dismiss_wallpapers(void) {
    return false;
}
