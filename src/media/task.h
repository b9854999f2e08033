/* Slow work on a thread of its own, so that the water keeps moving. Its end wakes the window. */
#ifndef MEDIA_TASK_H
#define MEDIA_TASK_H

#include <stdatomic.h>
#include <stdbool.h>

/* A zeroed task is idle. It must stay where it is while it runs. */
typedef struct task {
    struct SDL_Thread *thread;
    void (*work)(void *context);
    void *context;
    bool busy; /* from its start until it is collected */
    atomic_bool done;
} task;

/* Where no thread can be had, the work is done at once. */
void task_start(task *self, void (*work)(void *context), void *context);
/* True once for each task, after its work has ended. It never waits. */
bool task_collect(task *self);
/* Returns when the work has ended; it can then be collected. Not for use inside a tick. */
void task_wait(task *self);
/* For work that has news before its end. */
void task_wake_window(void);

#endif
