/* One frame of the window: the pond or the pool, then the overlay. */
#ifndef WINDOW_FRAME_H
#define WINDOW_FRAME_H

#include "app.h"

bool frame_draw(app *state, problem *why);

#endif
