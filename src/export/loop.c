/* Rounds are queued one at a time, so that memory does not grow with the wait. */
#include "loop.h"

#include <math.h>

/* A splash is at a three-thousandth of its height after this many steps times 2^damping. */
static const double FADING_STEPS = 16;
static const double SETTLING_STEPS = 1800; /* of the ball, and of the last splash's bobbing */

bool loop_open(loop *self, world *sim, const timeline *queue, problem *why) {
    const settings *const all = &sim->settings;
    const double seconds = all->frames / all->fps;
    const int64_t steps = llround(seconds * STEPS_PER_SECOND * all->speed);
    const int32_t damping = settings_damping(all, events_make_tank(queue));
    const int64_t rounds =
        (int64_t)ceil((FADING_STEPS * (1 << damping) + SETTLING_STEPS) / (double)steps);
    world_set_loop(sim, steps);
    *self = (loop){.seconds = seconds, .lead = rounds * all->frames, .next_round = 1};
    bool added = true;
    for (size_t i = 0; added && i < queue->count; i++) {
        const event *const once = &queue->events[i];
        const bool recurs = event_stirs(once->kind) && once->time < ticks_of(seconds);
        added = !recurs || timeline_add(&self->stirs, *once, why);
    }
    return added;
}

void loop_free(loop *self) {
    timeline_free(&self->stirs);
    *self = (loop){0};
}

static int64_t next_time(const loop *self) {
    return self->seconds > 0 ? ticks_of((double)self->next_round * self->seconds) : INT64_MAX;
}

bool loop_queue(loop *self, timeline *queue, int64_t time, problem *why) {
    for (; next_time(self) <= time; self->next_round++) {
        timeline_forget_past(queue);
        if (!timeline_add_all(queue, &self->stirs, next_time(self), why)) {
            return false;
        }
    }
    return true;
}
