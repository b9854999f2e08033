/* An array of events, sorted only after one has arrived out of order. */
#include "timeline.h"

#include "common/memory.h"
#include "common/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double STALL_SECONDS = 0.25; /* a longer gap between readings counts as one step */

int64_t ticks_of(double seconds) {
    return llround(seconds * TICKS_PER_SECOND);
}

int64_t clock_read(play_clock *clock, double real_seconds) {
    const double gap = clock->started ? real_seconds - clock->last_reading : 0;
    clock->played += gap > STALL_SECONDS ? 1.0 / STEPS_PER_SECOND : gap;
    clock->last_reading = real_seconds;
    clock->started = true;
    return ticks_of(clock->played);
}

bool event_needs_files(const event *happening) {
    return happening->kind >= EVENT_PICTURE ||
           (happening->kind == EVENT_SET && happening->setting == SETTING_BED);
}

static void free_files(const timeline *queue, size_t count) {
    for (size_t i = 0; i < count; i++) {
        resource_free(queue->events[i].file);
        free(queue->events[i].text);
    }
}

void timeline_free(timeline *queue) {
    free_files(queue, queue->count);
    free(queue->events);
    *queue = (timeline){0};
}

void timeline_add(timeline *queue, event added) {
    queue->events = array_grow(queue->events, queue->count, sizeof added);
    resource_share(added.file);
    added.text = text_copy(added.text);
    queue->is_unsorted |=
        !timeline_is_done(queue) && added.time < queue->events[queue->count - 1].time;
    added.serial = queue->added++;
    queue->events[queue->count++] = added;
}

void timeline_note(timeline *queue, event_kind kind, value what) {
    timeline_add(queue, (event){.kind = kind, .value = what});
}

void timeline_note_setting(timeline *queue, setting_id id, value chosen) {
    timeline_add(queue, (event){.kind = EVENT_SET, .setting = id, .value = chosen});
}

void timeline_note_file(timeline *queue, event_kind kind, resource *file) {
    timeline_add(queue, (event){.kind = kind, .file = file});
}

void timeline_add_all(timeline *queue, const timeline *other, int64_t delay) {
    for (size_t i = 0; i < other->count; i++) {
        event later = other->events[i];
        later.time += delay;
        timeline_add(queue, later);
    }
}

static int by_time(const void *first, const void *second) {
    const event *const a = first;
    const event *const b = second;
    if (a->time != b->time) {
        return a->time < b->time ? -1 : 1;
    }
    return (a->serial > b->serial) - (a->serial < b->serial);
}

const event *timeline_peek(timeline *queue, int64_t time) {
    if (timeline_is_done(queue)) {
        return NULL;
    }
    event *const next = &queue->events[queue->taken];
    if (queue->is_unsorted) {
        qsort(next, queue->count - queue->taken, sizeof *next, by_time);
        queue->is_unsorted = false;
    }
    return next->time <= time ? next : NULL;
}

const event *timeline_take(timeline *queue, int64_t time) {
    const event *const next = timeline_peek(queue, time);
    queue->taken += next != NULL;
    return next;
}

void timeline_forget_past(timeline *queue) {
    if (queue->taken > 0) {
        free_files(queue, queue->taken);
        queue->count -= queue->taken;
        memmove(queue->events, queue->events + queue->taken, queue->count * sizeof *queue->events);
        queue->taken = 0;
    }
}
