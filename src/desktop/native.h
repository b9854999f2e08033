/* What SDL leaves to each system. */
#ifndef DESKTOP_NATIVE_H
#define DESKTOP_NATIVE_H

#include "common/bitmap.h"

#include <SDL.h>

enum {
    MOST_MONITORS = 16
};

/* Makes the window system's errors harmless. Call it before SDL's video starts, and the rest after.
 */
void native_start(void);
/* As SDL_HideWindow, but it also returns if another program has destroyed the window. */
void native_hide(SDL_Window *window);

/* How much larger the desktop wants controls, beyond the pixels that SDL gives each of a window's
 * units. Only on X11 is it more than 1. It is cheap, and follows a change. */
double native_scale(void);

/* Returns how many monitors there are, or 0 if SDL's own list is right. */
int32_t native_monitors(SDL_Rect bounds[MOST_MONITORS]);
/* Full screen, on a monitor that SDL does not list. */
void native_fill_monitor(SDL_Window *window);

/* Asks the system to tell when other windows hide all of ours. X11 does, unless a compositor runs.
 */
void native_watch_cover(SDL_Window *surface);
/* Whether ours is hidden after an event, given whether it was before. */
bool native_is_covered(SDL_Window *surface, const SDL_Event *input, bool was_covered);

/* A host is another program's window, and 0 is the root. A failure lists those that there are. */
bool native_find_host(uint64_t host, extent *size, problem *why);
/* The window must still be hidden. It then leaves all input to its host. */
void native_enter_host(SDL_Window *window, uint64_t host);
/* Gives it the host's size. False if the host has gone, and has taken the window with it. */
bool native_follow_host(SDL_Window *window, uint64_t host);

/* Whether any key is down, whichever program has the keyboard. False where that cannot be asked. */
bool native_keys_are_down(void);

#endif
