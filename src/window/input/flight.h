/* Moving the 3D camera: the right button looks around, the wheel zooms, and held keys fly. */
#ifndef WINDOW_INPUT_FLIGHT_H
#define WINDOW_INPUT_FLIGHT_H

#include "window/app.h"

void flight_handle(app *state, const SDL_Event *input);
/* A drag is measured in heights of the window. */
void flight_look(app *state, point drag);
void flight_move_sun(app *state, point drag);
/* Once a frame. Returns whether a key is held. */
bool flight_fly(app *state, double seconds);

#endif
