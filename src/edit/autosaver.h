/* Keeps the document and the user's choices on the disk as they change. Of several failed writes in
 * a row, only the first is reported. */
#ifndef EDIT_AUTOSAVER_H
#define EDIT_AUTOSAVER_H

#include "editor.h"
#include "files/autosave.h"
#include "media/task.h"

/* Work that gave way to other work when it could not be written. */
typedef struct unwritten_work {
    document work;
    uint64_t photo_id;
} unwritten_work;

/* A zeroed one keeps nothing. */
typedef struct autosaver {
    bool keeps_work;
    int64_t changes; /* the editor's, at the last write */
    double due;      /* seconds; 0 while nothing waits */

    /* Only the disk's queue touches these, once it has been given work. */
    char *last;       /* the file that the next one replaces; owned, or NULL */
    settings choices; /* that have not reached the preferences yet */
    bool is_failing;
    bool loses_drawing;        /* what failed last was a drawing */
    unwritten_work *unwritten; /* tried again with each write */
    size_t unwritten_count;
} autosaver;

/* Starts a write when one is due. Returns when the next is; infinite for never. */
double autosaver_update(autosaver *self, editor *edited, task_queue *disk, double now);
/* Without the usual delay. */
void autosaver_write_now(autosaver *self, editor *edited, task_queue *disk);
/* For work that is about to end or give way to other work: it is written now, and if it was drawn
 * by hand, no later write replaces its file. */
void autosaver_finish_work(autosaver *self, editor *edited, task_queue *disk);
/* For kept work that has been opened again: the next write replaces this file. */
void autosaver_resume(autosaver *self, task_queue *disk, const char *path);
/* For these two the queue must be empty. */

/* Saves the unwritten work among the user's pictures, and says so on standard error. It waits. */
void autosaver_rescue(autosaver *self);
void autosaver_close(autosaver *self);

#endif
