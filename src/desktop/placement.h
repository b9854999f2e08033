/* Where the water is shown: in a window, over a monitor, inside a host or behind everything. */
#ifndef DESKTOP_PLACEMENT_H
#define DESKTOP_PLACEMENT_H

#include "background.h"
#include "files/launch.h"
#include "present/display.h"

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
    int32_t monitor;                 /* from 1; 0 wherever the system likes */
    SDL_Rect bounds;                 /* of the monitor or the host */
    double next_check;               /* seconds: of the host, or of the battery */
    bool is_covered;                 /* a wallpaper, at the last look */
    bool is_obscured;                /* any window, by the system's own events */
    bool may_slow;                   /* a wallpaper whose frame rate was not given */
    bool is_slowed;                  /* such a one, on battery */
    bool has_given_way;              /* to icons, and has said so */
    const background_system *system; /* these two are a wallpaper's */
    background *behind;              /* owned */
} placement;

/* Starts SDL's video as the request needs it, and checks that a wallpaper would do no harm. */
bool placement_start(const launch *request, problem *why);
/* As SDL_WaitEventTimeout, on whatever the request's windows are shown. */
bool placement_wait(const launch *request, double seconds, SDL_Event *input);

/* These two need SDL's video. */
int32_t placement_monitor_count(const launch *request);
/* Close it even if this fails. */
bool placement_find(placement *self, const launch *request, problem *why);
void placement_close(placement *self);

/* How to open a display that would like this size. */
display_plan placement_plan(const placement *self, extent wanted);
/* Once its window has been made. */
void placement_apply(placement *self, SDL_Window *window);

typedef enum placement_news {
    PLACE_STAYS,
    PLACE_MOVED, /* the display must be opened again */
    PLACE_GONE,  /* the wallpaper has been dismissed, or the host has gone */
    PLACE_FAILED
} placement_news;

void placement_handle_event(placement *self, SDL_Window *window, const SDL_Event *input);
/* Looks at the desktop now and then, and brings the deadline forward for that. */
placement_news placement_watch(placement *self, SDL_Window *window, double now, double *deadline);
/* Whether its host has gone, and has taken the window with it. */
bool placement_is_orphaned(const placement *self, SDL_Window *window);

#endif
