/* The left button and fingers: a press is a drop, a drag a wake, and a hold keeps dripping. */
#ifndef WINDOW_INPUT_POINTERS_H
#define WINDOW_INPUT_POINTERS_H

#include "window/app.h"

void pointers_handle(app *state, const SDL_Event *input);
/* Once a frame. Returns whether any is held on the water. */
bool pointers_drip(app *state);

#endif
