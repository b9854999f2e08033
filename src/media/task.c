/* A linked list, with a thread for its first item. */
#include "task.h"

#include "common/memory.h"
#include "thread.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

typedef struct task {
    struct task *next;
    task_run *run;
    task_end *end;
    thread *runner;
    atomic_bool has_run;
    bool done;
    problem message;
    max_align_t data[];
} task;

void task_wake_window(void) {
    thread_wake_window();
}

static int run_task(void *context) {
    task *const self = context;
    self->done = self->run(self->data, &self->message);
    self->has_run = true;
    task_wake_window();
    return 0;
}

/* Where no thread can be had, the work is done at once. */
static void start(task *self) {
    if (self && !(self->runner = thread_start(run_task, self))) {
        run_task(self);
    }
}

void *task_add(task_queue *queue, task_run *run, task_end *end, const void *data, size_t size) {
    task *const added = allocate(sizeof *added + size);
    added->run = run;
    added->end = end;
    memcpy(added->data, data, size);
    task **last = &queue->first;
    while (*last) {
        last = &(*last)->next;
    }
    *last = added;
    start(added == queue->first ? added : NULL);
    return added->data;
}

static outcome end_first(task_queue *queue, problem *message) {
    task *const first = queue->first;
    thread_join(first->runner);
    *message = first->message;
    const outcome plain = first->done ? OUTCOME_NONE : OUTCOME_FAILURE;
    const outcome result = first->end ? first->end(first->data, first->done, message) : plain;
    queue->first = first->next;
    free(first);
    start(queue->first);
    return result;
}

outcome task_collect(task_queue *queue, problem *message) {
    return queue->first && queue->first->has_run ? end_first(queue, message) : OUTCOME_NONE;
}

outcome task_wait(task_queue *queue, problem *message) {
    return end_first(queue, message);
}

void task_drain(task_queue *queue) {
    while (queue->first) {
        end_first(queue, &(problem){""});
    }
}
