/* Each gap between frames is a vote on the unit, so that a pause or a doubled frame is outvoted. */
#include "host_clock.h"

#include <math.h>
#include <string.h>

/* Beyond any film or Unix time. ffmpeg 5.1 loses the time of a frame whose rows it must repack,
 * and passes -2^63 ticks instead. */
static const double MOST_SECONDS = 4e9;
static const double UNTIMED_FRAME_RATE = 30;
/* From 0.5 to 500 frames a second, a gap is less than this in seconds and more in milliseconds. */
static const double DIVIDING_GAP = 2;

host_clock host_clock_for(const char *caller) {
    const char *const slash = strrchr(caller, '/');
    const char *const name = slash ? slash + 1 : caller;
    return (host_clock){.is_ffmpeg = strstr(name, "libavfilter") || strstr(name, "ffmpeg") ||
                                     strstr(name, "ffplay"),
                        .last_time = NAN};
}

double host_clock_seconds(host_clock *clock, time_unit unit, double time) {
    const double gap = fabs(time - clock->last_time);
    const int64_t vote = gap > 0 ? (gap < DIVIDING_GAP ? 1 : -1) : 0;
    /* A tie goes to milliseconds. Most first frames are near 0, where that errs the least. */
    const bool in_milliseconds = unit == UNIT_AUTO
                                     ? clock->is_ffmpeg && clock->seconds_votes + vote <= 0
                                     : unit == UNIT_MILLISECONDS;
    const double seconds = in_milliseconds ? time / 1000 : time;
    if (fabs(seconds) <= MOST_SECONDS) {
        clock->seconds_votes += vote;
        clock->last_time = time;
        clock->last_seconds = seconds;
        clock->untimed = 0;
        return seconds;
    }
    return clock->last_seconds + (double)++clock->untimed / UNTIMED_FRAME_RATE;
}
