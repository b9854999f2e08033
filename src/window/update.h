/* Keeps a window's parts up to date. Both its event handler and its tick call these. */
#ifndef WINDOW_UPDATE_H
#define WINDOW_UPDATE_H

#include "state.h"

/* Plays the document up to the present. */
void window_advance(window *self, double now);
/* Gives the water the part of the window that the panel leaves. */
void window_fit_view(window *self);
/* Brings the controls up to date, and returns what they show. */
pages_state window_list_controls(window *self);
/* For new work. A photo that waits for its choice opens the panel, unless it is a scene's, which is
 * to play at its own size. A closed panel turns to the job that suits. */
void window_choose_job(window *self, bool is_scene);
/* Plays these events now, without a step of undo, and frees them. */
void window_play(window *self, timeline *events);
/* Updates undo, the pages and any recording. Call it after anything that may have changed the
 * document. */
void window_after_change(window *self);

#endif
