/* Adds up the gaps between readings, cutting a stall down to one step. */
#include "clock.h"

#include "timeline.h"

static const double STALL_SECONDS = 0.25; /* a longer gap between readings counts as one step */

int64_t clock_read(play_clock *clock, double real_seconds) {
    const double gap = clock->started ? real_seconds - clock->last_reading : 0;
    clock->played += gap > STALL_SECONDS ? 1.0 / STEPS_PER_SECOND : gap;
    clock->last_reading = real_seconds;
    clock->started = true;
    return ticks_of(clock->played);
}
