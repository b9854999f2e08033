/* The left mouse button, fingers and the keys that stand in for them, as one kind of event. */
#ifndef WINDOW_INPUT_TOUCH_H
#define WINDOW_INPUT_TOUCH_H

#include "common/geometry.h"

#include <SDL_events.h>

/* Each touch screen numbers its own fingers. */
typedef struct pointer_id {
    int64_t device, finger;
} pointer_id;

typedef enum touch_phase {
    TOUCH_NONE,
    TOUCH_DOWN,
    TOUCH_MOVE, /* pressed or not */
    TOUCH_UP
} touch_phase;

typedef struct touch {
    touch_phase phase;
    pointer_id id;
    point at;    /* fractions of the window, or of the view */
    bool leaves; /* it points at nothing afterwards */
} touch;

/* `units` is the window's size. */
touch touch_of(const SDL_Event *input, extent units);
/* The arrows move a pointer on from where it is, and Enter is its button. Both points are fractions
 * of an area that is `points` large. */
touch touch_of_key(const SDL_Event *input, point from, point points);

static inline bool same_pointer(pointer_id a, pointer_id b) {
    return a.device == b.device && a.finger == b.finger;
}

#endif
