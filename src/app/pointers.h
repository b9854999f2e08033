/* The left button and fingers: a press is a drop, a drag a wake, and a hold keeps dripping. */
#ifndef APP_POINTERS_H
#define APP_POINTERS_H

#include "app.h"

void pointers_handle(app *state, const SDL_Event *input);
/* Once a frame. Returns whether any is held on the water. */
bool pointers_drip(app *state);

#endif
