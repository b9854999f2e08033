/* Only the next moment that names files is loaded, so a scene of many pictures takes no more memory
 * than one of two. */
#include "prefetch.h"

enum {
    LOOK_AHEAD = 3 * TICKS_PER_SECOND,
    /* The water stops this short of a missing file, since each edit meanwhile takes a tick. */
    MARGIN = TICKS_PER_STEP
};

typedef struct prefetch {
    player *playing;
    named_file *file;
} prefetch;

static bool read_file(void *data, problem *why) {
    (void)why; /* the event tells of a failure, when it is due */
    named_file_load(((prefetch *)data)->file, true);
    return true;
}

static outcome deliver_file(void *data, bool done, problem *message) {
    (void)done;
    (void)message;
    player_add_files(((prefetch *)data)->playing, ((prefetch *)data)->file);
    return OUTCOME_NONE;
}

static bool has_file(task_queue *reading, player *playing, const timeline *events,
                     const event *due) {
    named_file *const missing = player_missing_file(playing, events, due);
    const bool is_loaded = missing == NULL;
    if (missing && !reading->first) {
        task_add(reading, read_file, deliver_file, &(prefetch){playing, missing}, sizeof(prefetch));
    } else {
        named_files_free(missing);
    }
    return is_loaded;
}

bool prefetch_is_ready(task_queue *reading, player *playing, const timeline *events) {
    for (const event *each = events->events; each < events->events + events->count; each++) {
        if (each->time <= 0 && !has_file(reading, playing, events, each)) {
            return false;
        }
    }
    return true;
}

int64_t prefetch_reach(task_queue *reading, player *playing, int64_t time) {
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
        if (!has_file(reading, playing, queue, each)) {
            return each->time - MARGIN < time ? each->time - MARGIN : time;
        }
    }
    return time;
}
