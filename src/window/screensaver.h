/* --screensaver: full screen, with showers that come and go, until any input. */
#ifndef WINDOW_SCREENSAVER_H
#define WINDOW_SCREENSAVER_H

#include "app.h"

void screensaver_start(app *state);
/* Once a frame. */
void screensaver_tend(app *state);
bool screensaver_is_ended_by(app *state, const SDL_Event *input);

/* Drops a second, this long after the start. */
double shower_at(double seconds, double heaviest);

#endif
