/* The window's writes to the disk. They run in the background, one at a time and in the order in
 * which they were added, so each finds the files as those before it left them. */
#ifndef MEDIA_DISK_H
#define MEDIA_DISK_H

#include "common/outcome.h"
#include "task.h"

#include <stddef.h>

/* A kind of work, in two halves. Both are given its data. */
typedef struct disk_work {
    /* On another thread. */
    bool (*run)(void *data, problem *message);
    /* Then on the window's, before the next one runs. It frees what the data owns. */
    outcome (*end)(void *data, bool done, problem *message);
} disk_work;

/* A zeroed queue is empty. */
typedef struct disk_queue {
    task thread;
    struct disk_item *first;
} disk_queue;

/* The data's bytes are copied. */
void disk_add(disk_queue *self, const disk_work *work, const void *data, size_t size);
/* Ends the work that has run, if any has, and starts the next. */
outcome disk_collect(disk_queue *self, problem *message);

#endif
