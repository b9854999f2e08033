/* The window's loop: take input, draw when something has changed, and sleep otherwise. */
#ifndef WINDOW_WINDOW_H
#define WINDOW_WINDOW_H

#include "frame.h"
#include "startup.h"

bool window_run(options *given, problem *why);
void window_handle(app *state, const SDL_Event *input);

#endif
