/* In a window that is left alone the breeze dies down, so that the program can sleep. */
#ifndef WINDOW_LULL_H
#define WINDOW_LULL_H

#include "sim/world.h"

#include <SDL_events.h>

/* A zeroed one lets the wind blow, and counts from its first move. */
typedef struct lull {
    bool has_begun;
    double last_input; /* seconds */
    double last_touch; /* the same, but only real input moves it */
    double share;      /* of the breeze that has died down, as last set here */
} lull;

void lull_handle_input(lull *self, const SDL_Event *input, double now);
/* Once a frame. `may_rest` is false if the window has another reason to stay awake. */
void lull_move(lull *self, const world *sim, bool may_rest, double seconds, double now,
               timeline *events);
/* Whether it needs frames, though the water may be still. */
bool lull_is_ending(const lull *self, double now);
/* Whether the window has been left alone for long. */
bool lull_is_idle(const lull *self, double now);

#endif
