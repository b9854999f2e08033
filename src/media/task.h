/* Slow work in the background, so that the water keeps moving. The tasks of one queue run one at a
 * time and in order, so each finds the files as those before it left them. */
#ifndef MEDIA_TASK_H
#define MEDIA_TASK_H

#include "common/outcome.h"

#include <stddef.h>

/* A task's first half, on another thread. Its end wakes the window. */
typedef bool task_run(void *data, problem *message);
/* Its second half, on the thread that collects it, with what the first returned and wrote. It frees
 * what the data owns. */
typedef outcome task_end(void *data, bool done, problem *message);

/* A zeroed queue is empty. */
typedef struct task_queue {
    struct task *first; /* the one that is running, or NULL */
} task_queue;

/* Both halves are given a copy of the data, which lasts until the second returns. Returns that
 * copy. With no `end`, the outcome is a failure or none. */
void *task_add(task_queue *queue, task_run *run, task_end *end, const void *data, size_t size);
/* Ends the first task if it has run, and starts the next. It never waits. */
outcome task_collect(task_queue *queue, problem *message);

/* These two wait, and so are not for use inside a tick. */

/* As task_collect, once the first task has run. The queue must not be empty. */
outcome task_wait(task_queue *queue, problem *message);
/* Ends all tasks, and drops their messages. */
void task_drain(task_queue *queue);

/* For a task that has news before its end. */
void task_wake_window(void);

#endif
