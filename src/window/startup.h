/* Opening and closing the app: preferences, flags, the first picture and the window. */
#ifndef WINDOW_STARTUP_H
#define WINDOW_STARTUP_H

#include "app.h"
#include "cli/options.h"

/* Close it even if this fails. */
bool window_open(app *state, options *given, problem *why);
void window_close(app *state);

#endif
