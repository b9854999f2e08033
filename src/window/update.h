/* Keeps a window's parts up to date. Both its event handler and its tick call these. */
#ifndef WINDOW_UPDATE_H
#define WINDOW_UPDATE_H

#include "state.h"

/* Plays the document up to the present. */
void window_advance(window *self, double now);
/* Gives the water the window's size. */
void window_fit_view(window *self);
/* Plays these events now, without a step of undo, and frees them. */
void window_play(window *self, timeline *events);
/* Updates undo, the pages and any recording. Call it after anything that may have changed the
 * document. */
void window_after_change(window *self);

#endif
