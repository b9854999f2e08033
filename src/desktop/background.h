/* The desktop's background, as a place to draw a wallpaper. Each window system that has one is a
 * back end: x11_background.c and wayland_background.c. Monitors are numbered from 1. */
#ifndef DESKTOP_BACKGROUND_H
#define DESKTOP_BACKGROUND_H

#include "native.h"
#include "present/present.h"

typedef enum background_state {
    BACKGROUND_SEEN,
    BACKGROUND_UNSEEN,
    BACKGROUND_GIVING_WAY, /* unseen, so as not to hide icons */
    BACKGROUND_MOVED,      /* it needs a new window, at its new bounds */
    BACKGROUND_DISMISSED,
    BACKGROUND_FAILED
} background_state;

typedef struct background_pointer {
    bool is_over, is_pressed;
    SDL_Point at; /* pixels from the monitor's top left */
} background_pointer;

/* One monitor's. It is the first member of its back end's own state. */
typedef struct background {
    SDL_Rect bounds;    /* where to make its window */
    screen *lent;       /* where frames go instead of that window, or NULL */
    SDL_Window *window; /* borrowed */
    background_pointer pointer;
} background;

typedef struct background_system {
    /* Whether a wallpaper would hide the desktop's icons. It may take two seconds, and may be
     * called on any thread. */
    bool (*would_hide_icons)(void);
    int32_t (*list_monitors)(SDL_Rect bounds[MOST_MONITORS]);
    bool (*has_wallpaper)(void);
    void (*dismiss_wallpapers)(void);
    /* SDL_GetPowerInfo, which the browser's SDL lacks. */
    SDL_PowerState (*power)(int *seconds, int *percent);

    /* Any other wallpaper of ours on that monitor is dismissed. */
    background *(*open)(int32_t monitor);
    /* Takes up `window`, which must still be hidden. */
    void (*enter)(background *self);
    /* May be NULL. */
    void (*handle_event)(background *self, const SDL_Event *input);
    /* Once a tick. It brings the deadline forward for its next look, and sends the window an SDL
     * event for what the pointer does. */
    background_state (*watch)(background *self, double now, double *deadline);
    void (*close)(background *self);

    /* NULL if SDL's video serves this system. Otherwise SDL's windows stay unseen, and this sleeps
     * in its place: until the time is up, or either has an event. */
    void (*wait)(double seconds);
} background_system;

/* The rest is for the back ends. */

/* Sends the window an SDL_WINDOWEVENT. */
void background_tell(const background *self, SDL_WindowEventID change);
/* Sends it the events that bring the pointer to this state. Returns whether there were any. */
bool background_point(background *self, background_pointer now);
/* Whether there is anything in the folder that a desktop shows as icons. */
bool background_has_files(void);

#endif
