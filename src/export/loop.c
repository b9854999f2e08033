/* Rounds are queued one at a time, so that memory does not grow with the wait. */
#include "loop.h"

#include <math.h>

/* A splash is at a three-thousandth of its height after this many steps times 2^damping. */
static const double FADING_STEPS = 16;
static const double SETTLING_STEPS = 1800; /* of the ball, and of the last splash's bobbing */

void loop_open(loop *self, world *sim, const timeline *queue) {
    const settings *const all = &sim->settings;
    const double seconds = all->frames / all->fps;
    const int64_t steps = llround(seconds * STEPS_PER_SECOND * all->speed);
    const int32_t damping = settings_damping(all, events_make_tank(queue));
    const int64_t rounds =
        (int64_t)ceil((FADING_STEPS * (1 << damping) + SETTLING_STEPS) / (double)steps);
    world_set_loop(sim, steps);
    *self = (loop){.seconds = seconds, .lead = rounds * all->frames, .next_round = 1};
    for (const event *each = queue->events; each < queue->events + queue->count; each++) {
        if (event_stirs(each->kind) && each->time < ticks_of(seconds)) {
            timeline_add(&self->stirs, *each);
        }
    }
}

static int64_t next_time(const loop *self) {
    return self->seconds > 0 ? ticks_of((double)self->next_round * self->seconds) : INT64_MAX;
}

void loop_queue(loop *self, timeline *queue, int64_t time) {
    for (; next_time(self) <= time; self->next_round++) {
        timeline_forget_past(queue);
        timeline_add_all(queue, &self->stirs, next_time(self));
    }
}
