/* Pointers on the water: a press is a drop, a drag a wake, and a hold keeps dripping. */
#ifndef WINDOW_INPUT_POINTERS_H
#define WINDOW_INPUT_POINTERS_H

#include "edit/edits.h"
#include "edit/tools.h"
#include "flight.h"
#include "touch.h"
#include "view/pool/camera.h"

enum {
    MAX_POINTERS = 11 /* the mouse and ten fingers */
};

/* What a pointer does, decided by what it came down on. */
typedef enum pointer_role {
    ROLE_STIR,
    ROLE_TOOL,
    ROLE_CARRY,
    ROLE_ORBIT,
    ROLE_PAN, /* of a close-up */
    ROLE_MOVE_SUN
} pointer_role;

/* A pressed mouse button or a finger. */
typedef struct pointer {
    bool down, on_water, has_moved_lily;
    pointer_id id;
    pointer_role role;
    view_mode mode; /* in which it took that role */
    grip hold;      /* on the ball */
    int32_t lily;   /* the number of the one that it carries, or 0 for the ball */
    point to_lily;  /* IN_POOL, from the pointer to its middle */
    tool_use use;
    point in_view, in_water; /* fractions */
    int64_t last_stirred;    /* ticks */
} pointer;

typedef struct pointers {
    pointer all[MAX_POINTERS];
    toolbox tools;
    flight flight;
} pointers;

/* Each adds the events that it makes. This one may add a notice too, and the end of a swipe asks
 * for a command. */
command pointers_handle_touch(pointers *self, touch made, const player *playing, edit *result);
/* The wheel, the other buttons and the flying keys move the 3D camera or a photo's close-up.
 * `units` is the window's size. */
void pointers_move_view(pointers *self, const SDL_Event *input, const world *sim, extent units,
                        timeline *events);
/* Once a frame. */
void pointers_drip(pointers *self, const world *sim, timeline *events);

/* In place of pointers_handle_touch: a pointer stirs whether or not it is pressed, and does nothing
 * else.
 */
void pointers_hover(pointers *self, touch made, const world *sim, timeline *events);

bool pointers_hold(const pointers *self, pointer_id id);
bool pointers_are_down(const pointers *self);
bool pointers_are_dripping(const pointers *self, const world *sim);

#endif
