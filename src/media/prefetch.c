/* Only the next moment that names files is loaded, so a scene of many pictures takes no more memory
 * than one of two. */
#include "prefetch.h"

enum {
    LOOK_AHEAD = 3 * TICKS_PER_SECOND,
    /* The water stops this short of a missing file, since each edit meanwhile takes a tick. */
    MARGIN = TICKS_PER_STEP
};

static void read_file(void *file) {
    named_file_load(file, true);
}

void prefetch_collect(prefetch *self, player *playing) {
    if (task_collect(&self->reader)) {
        player_add_files(playing, self->file);
        self->file = NULL;
    }
}

static bool has_file(prefetch *self, player *playing, const timeline *events, const event *due) {

    named_file *const missing = player_missing_file(playing, events, due);
    const bool is_at_hand = missing == NULL;
    if (missing && !self->reader.busy) {
        task_start(&self->reader, read_file, self->file = missing);
    } else {
        named_files_free(missing);
    }
    return is_at_hand;
}

bool prefetch_is_ready(prefetch *self, player *playing, const timeline *events) {
    for (const event *each = events->events; each < events->events + events->count; each++) {
        if (each->time <= 0 && !has_file(self, playing, events, each)) {
            return false;
        }
    }
    return true;
}

int64_t prefetch_reach(prefetch *self, player *playing, int64_t time) {
    timeline *const queue = &playing->queue;
    const event *first = NULL;
    for (const event *each = timeline_peek(queue, INT64_MAX);
         each && each < queue->events + queue->count && each->time <= time + LOOK_AHEAD; each++) {
        if (!event_needs_files(each)) {
            continue;
        }
        if (first && each->time > first->time) {
            return first->time < time ? first->time : time;
        }
        first = each;
        if (!has_file(self, playing, queue, each)) {
            return each->time - MARGIN < time ? each->time - MARGIN : time;
        }
    }
    return time;
}

void prefetch_close(prefetch *self) {
    task_wait(&self->reader);
    named_files_free(self->file);
}
