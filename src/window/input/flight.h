/* Moving the 3D camera: the right button looks around, the wheel zooms, and held keys fly. */
#ifndef WINDOW_INPUT_FLIGHT_H
#define WINDOW_INPUT_FLIGHT_H

#include "sim/world.h"

#include <SDL_events.h>

typedef enum flight_key {
    FLIGHT_FORWARD,
    FLIGHT_LEFT,
    FLIGHT_BACK,
    FLIGHT_RIGHT,
    FLIGHT_SINK,
    FLIGHT_RISE,
    FLIGHT_KEY_COUNT
} flight_key;

/* By their places, so that they form a cross on every layout. */
extern const SDL_Scancode FLIGHT_KEYS[FLIGHT_KEY_COUNT];
bool flight_has_key(SDL_Scancode place);

/* A zeroed one holds no key. */
typedef struct flight {
    bool held[FLIGHT_KEY_COUNT];
} flight;

/* Each adds the events that it makes. `units` is the window's size. */
void flight_handle_input(flight *self, const SDL_Event *input, const world *sim, extent units,
                         timeline *events);
/* A drag is measured in heights of the window. */
void flight_look(const flight *self, const world *sim, point drag, timeline *events);
void flight_move_sun(const world *sim, point drag, timeline *events);
/* Once a frame. */
void flight_fly(const flight *self, const world *sim, double seconds, timeline *events);
bool flight_is_on(const flight *self, const world *sim);

#endif
