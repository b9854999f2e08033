/* The window: events go in, and ticks move it on. A tick never waits for a file, a child or another
 * task; driver.c does the waiting. Only the files that include state.h see the whole of it. Its
 * parts are given what they need, and return events, commands or a message. Times are in seconds,
 * on any steady clock. */
#ifndef WINDOW_WINDOW_H
#define WINDOW_WINDOW_H

#include "files/launch.h"
#include "state.h"

/* Close it even if this fails. */
bool window_open(window *self, const launch *request, problem *why);
/* For the status WINDOW_MOVED. The water goes on as it was. */
void window_reopen_display(window *self);
/* For the status WINDOW_QUITTING. It waits for the autosave. If that fails, the window goes on
 * running and offers another place; otherwise it is done. */
void window_confirm_quit(window *self);
/* Saves what there is to save, and waits for a clip that is being rendered. */
void window_close(window *self);

void window_event(window *self, const SDL_Event *input, double now);
/* Does all that is due, and returns when there is next something to do; infinite for never. */
double window_tick(window *self, double now);

#endif
