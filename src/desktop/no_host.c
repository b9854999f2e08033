/* native.h's hosts and keys, where no program can draw in another's window or see its keys. */
#include "native.h"

bool native_find_host(uint64_t host, extent *size, problem *why) {
    (void)host;
    *size = (extent){0};
    return FAIL(why, "this build cannot draw in another program's window; use --screensaver");
}

void native_enter_host(SDL_Window *window, uint64_t host) {
    (void)window;
    (void)host;
}

bool native_follow_host(SDL_Window *window, uint64_t host) {
    (void)window;
    (void)host;
    return false;
}

bool native_keys_are_down(void) {
    return false;
}
