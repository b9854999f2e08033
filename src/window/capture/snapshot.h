/* Saves the present frame, without the overlay, in the user's pictures folder. */
#ifndef WINDOW_CAPTURE_SNAPSHOT_H
#define WINDOW_CAPTURE_SNAPSHOT_H

#include "common/bitmap.h"
#include "media/job.h"
#include "os/system.h"

/* A zeroed one is idle. */
typedef struct snapshot {
    job writer;
    ripple_image frame;
    char *path;
    bool saved;
    problem why;
} snapshot;

typedef struct app app;

void snapshot_take(app *state);
/* Says where it went, once it is written. With `wait`, it is then finished. */
void snapshot_tend(app *state, bool wait);

/* Reserves a new file named after the date and time in one of the user's folders. The caller
 * frees the path. NULL on failure. */
char *reserve_dated_file(user_folder folder, const char *ending, problem *why);

#endif
