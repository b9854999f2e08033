/* Cuts the open photo in the background, so that the water keeps moving. The edit that asked for a
 * cut waits for it, and the two are one step of undo. */
#ifndef EDIT_FINDER_H
#define EDIT_FINDER_H

#include "editor.h"
#include "media/task.h"

/* A zeroed one is idle. */
typedef struct finder {
    task_queue tasks;
    timeline waiting; /* the edits' events */
    bool is_wanted;
    int64_t request; /* goes up with each, so that an older result is dropped */
    bool found_none; /* the window clears it once it has seen it */
} finder;

/* The events are taken over. With none, the cut is the work's own, and no step of undo. */
void finder_ask(finder *self, timeline *events);
/* Returns whether an edit was waiting. */
bool finder_cancel(finder *self);
/* Starts the cut that is wanted, or takes in one that has ended. */
outcome finder_update(finder *self, editor *edited, problem *message);
/* Waits for the cut that is wanted, so it is not for use inside a tick. */
void finder_finish(finder *self, editor *edited);

#endif
