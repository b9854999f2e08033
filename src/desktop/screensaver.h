/* Water with no controls: a screensaver, whose showers come and go, or a wallpaper. */
#ifndef DESKTOP_SCREENSAVER_H
#define DESKTOP_SCREENSAVER_H

#include "sim/world.h"

#include <SDL_events.h>

typedef struct screensaver {
    double heaviest_rain; /* drops a second; 0 for no showers */
    double pointer_travel;
    /* The shortcut that started it may still be down. */
    double held_until;   /* seconds; infinite until the keyboard is seen with no key down */
    bool has_spared_key; /* one that is no modifier, as the shortcut's own */
} screensaver;

/* A scene keeps its own weather. */
screensaver screensaver_for(const settings *all, bool is_scene);
/* Once a frame. */
void screensaver_rain(const screensaver *self, const world *sim, timeline *events);
/* Once a tick. It brings the deadline forward while keys are down. */
void screensaver_watch_keys(screensaver *self, double now, double *deadline);
bool screensaver_is_ended_by(screensaver *self, const SDL_Event *input, const world *sim,
                             double now);

/* Drops a second, this long after the start. */
double shower_at(double seconds, double heaviest);

#endif
