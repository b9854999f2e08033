/* Keeping a window's parts in step, as both its events and its ticks must. */
#ifndef WINDOW_UPDATE_H
#define WINDOW_UPDATE_H

#include "state.h"

/* Plays the document up to the present. */
void window_keep_time(window *self, double now);
/* Gives the water the window's size. */
void window_fit_view(window *self);
/* Makes these events happen now, as no step of undo, and frees them. */
void window_play(window *self, timeline *events);
/* After anything that may have changed the document: undo, the pages and a recording follow it. */
void window_settle(window *self);

#endif
