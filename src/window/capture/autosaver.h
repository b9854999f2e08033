/* Keeps the document and the user's choices on the disk as they change. */
#ifndef WINDOW_CAPTURE_AUTOSAVER_H
#define WINDOW_CAPTURE_AUTOSAVER_H

#include "files/autosave.h"
#include "media/job.h"
#include "window/editor.h"

/* A zeroed one keeps nothing. While the writer runs, it owns all that stands below it. */
typedef struct autosaver {
    bool keeps_work;
    int64_t changes; /* the editor's, at the last write */
    double due;      /* seconds; 0 while nothing waits */
    bool was_failing;

    job writer;
    char *last; /* the file that the next one replaces; owned, or NULL */
    document work;
    autosave_kind kind; /* 0 if only the choices have changed */
    settings choices;
    bool failed;
    problem why;
} autosaver;

/* Starts a write when one is due, and lowers `deadline` to when the next is. Of a run of failures,
 * only the first is told. */
bool autosaver_tend(autosaver *self, editor *open, double now, double *deadline, problem *why);
/* Writes at once what has changed. */
bool autosaver_flush(autosaver *self, editor *open, problem *why);
/* For work that is about to give way to other work: if it was drawn by hand, its file stays. */
bool autosaver_set_aside(autosaver *self, editor *open, problem *why);
void autosaver_close(autosaver *self);

#endif
