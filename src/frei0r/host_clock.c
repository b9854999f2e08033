/* frei0r counts in seconds and ffmpeg 5.1 in milliseconds, so the caller's file gives the unit. */
#include "host_clock.h"

#include <dlfcn.h>
#include <math.h>
#include <string.h>

/* Beyond any film or Unix time. ffmpeg 5.1 loses the time of a frame whose rows it must repack,
 * and passes -2^63 ticks instead. */
static const double MOST_SECONDS = 4e9;
static const double UNTIMED_FRAME_RATE = 30;

/* The caller is asked, not the process: MLT loads libavfilter too, and passes seconds. Guessing
 * from the times themselves would make a frame depend on those before it. */
host_clock host_clock_for(const void *caller) {
    static const char *const FFMPEG_FILES[] = {"libavfilter", "ffmpeg", "ffplay"};
    host_clock clock = {0};
    Dl_info found;
    if (dladdr(caller, &found) && found.dli_fname) {
        const char *const slash = strrchr(found.dli_fname, '/');
        const char *const name = slash ? slash + 1 : found.dli_fname;
        for (size_t i = 0; i < sizeof FFMPEG_FILES / sizeof *FFMPEG_FILES; i++) {
            clock.is_ffmpeg |= strncmp(name, FFMPEG_FILES[i], strlen(FFMPEG_FILES[i])) == 0;
        }
    }
    return clock;
}

double host_clock_seconds(host_clock *clock, time_unit unit, double time) {
    const bool milliseconds = unit == UNIT_AUTO ? clock->is_ffmpeg : unit == UNIT_MILLISECONDS;
    const double seconds = milliseconds ? time / 1000 : time;
    if (fabs(seconds) <= MOST_SECONDS) {
        clock->last = seconds;
        clock->untimed = 0;
        return seconds;
    }
    return clock->last + (double)++clock->untimed / UNTIMED_FRAME_RATE;
}
