/* Where the water is shown: in a window, over a monitor, inside a host or behind everything. */
#ifndef DESKTOP_PLACEMENT_H
#define DESKTOP_PLACEMENT_H

#include "files/launch.h"

#include <SDL.h>

typedef enum placement_kind {
    PLACED_IN_WINDOW,
    PLACED_FULL_SCREEN,
    PLACED_IN_HOST,
    PLACED_AS_WALLPAPER
} placement_kind;

typedef struct placement {
    placement_kind kind;
    bool is_unattended; /* it has no controls, never rests, and keeps nothing */
    bool is_one_of_several;
    uint64_t host;
    int32_t monitor;   /* from 1; 0 wherever the system likes */
    SDL_Rect bounds;   /* of the monitor or the host */
    double next_check; /* seconds */
    bool is_covered;   /* a wallpaper, at the last look */
    bool is_obscured;  /* any window, by the system's own events */
} placement;

/* These two need SDL's video. */
int32_t placement_monitor_count(void);
bool placement_find(placement *self, const launch *request, problem *why);

/* Where to make a window that would like this size, and with which flags. */
SDL_Rect placement_frame(const placement *self, extent wanted);
uint32_t placement_flags(const placement *self);
/* Once the window has been made. */
void placement_apply(const placement *self, SDL_Window *window);

void placement_handle_event(placement *self, SDL_Window *window, const SDL_Event *input);
/* Looks at the desktop now and then, and brings the deadline forward for that. False when the
 * wallpaper has been dismissed, or the host has gone. */
bool placement_watch(placement *self, SDL_Window *window, double now, double *deadline);
/* Whether its host has gone, and has taken the window with it. */
bool placement_is_orphaned(const placement *self, SDL_Window *window);

#endif
