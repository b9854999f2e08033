/* Saves the present frame, without the overlay, in the user's pictures folder. */
#ifndef WINDOW_CAPTURE_SNAPSHOT_H
#define WINDOW_CAPTURE_SNAPSHOT_H

#include "media/job.h"
#include "view/view.h"
#include "window/outcome.h"

/* A zeroed one is idle. */
typedef struct snapshot {
    job writer;
    ripple_image frame;
    char *path;
    bool saved;
    problem why;
} snapshot;

/* The last one must have been collected. */
bool snapshot_take(snapshot *self, view *drawing, player *playing, problem *why);
/* Says where it went, once it is written. With `wait`, it is then finished. */
outcome snapshot_collect(snapshot *self, bool wait, problem *said);

#endif
