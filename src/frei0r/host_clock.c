/* The unit is the host's unless the user names one. A frame with no time follows the last. */
#include "host_clock.h"

#include "host_version.h"

#include <math.h>

/* Beyond any film or Unix time. ffmpeg 5.1 loses the time of a frame whose rows it must repack,
 * and passes -2^63 ticks instead. */
static const double MOST_SECONDS = 4e9;
static const double UNTIMED_FRAME_RATE = 30;

host_clock host_clock_for(const void *caller) {
    return (host_clock){.in_milliseconds = host_counts_milliseconds(caller)};
}

double host_clock_seconds(host_clock *clock, time_unit unit, double time) {
    const bool milliseconds =
        unit == UNIT_AUTO ? clock->in_milliseconds : unit == UNIT_MILLISECONDS;
    const double seconds = milliseconds ? time / 1000 : time;
    if (fabs(seconds) <= MOST_SECONDS) {
        clock->last = seconds;
        clock->untimed = 0;
        return seconds;
    }
    return clock->last + (double)++clock->untimed / UNTIMED_FRAME_RATE;
}
