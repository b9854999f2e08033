/* The window's life: open, take input, draw when something has changed, and sleep otherwise. */
#ifndef APP_WINDOW_H
#define APP_WINDOW_H

#include "app.h"
#include "options.h"

bool window_run(options *given, problem *why);

/* window_run's parts, for tests and benchmarks. Close it even if opening fails. */
bool window_open(app *state, options *given, problem *why);
void window_handle(app *state, const SDL_Event *input);
bool window_draw(app *state, problem *why);
void window_close(app *state);

#endif
