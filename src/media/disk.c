/* A linked list, whose first item is the one that runs. */
#include "disk.h"

#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct disk_item {
    struct disk_item *next;
    const disk_work *work;
    bool done;
    problem message;
    max_align_t data[];
} disk_item;

static void run(void *context) {
    disk_item *const item = context;
    item->done = item->work->run(item->data, &item->message);
}

void disk_add(disk_queue *self, const disk_work *work, const void *data, size_t size) {
    disk_item *const item = allocate(sizeof *item + size);
    item->work = work;
    memcpy(item->data, data, size);
    disk_item **end = &self->first;
    while (*end) {
        end = &(*end)->next;
    }
    *end = item;
    if (item == self->first) {
        task_start(&self->thread, run, item);
    }
}

outcome disk_collect(disk_queue *self, problem *message) {
    if (!task_collect(&self->thread)) {
        return OUTCOME_NONE;
    }
    disk_item *const item = self->first;
    *message = item->message;
    const outcome result = item->work->end(item->data, item->done, message);
    self->first = item->next;
    free(item);
    if (self->first) {
        task_start(&self->thread, run, self->first);
    }
    return result;
}
