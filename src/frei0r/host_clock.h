/* Turns the time that a host passes with each frame into seconds.
 *
 * frei0r specifies seconds, but ffmpeg before 8.1 passes milliseconds. ffmpeg filters frames in
 * order, so the gaps between them show its unit. An editor jumps about, and is taken at its word.
 */
#ifndef FREI0R_HOST_CLOCK_H
#define FREI0R_HOST_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

typedef enum time_unit {
    UNIT_AUTO,
    UNIT_SECONDS,
    UNIT_MILLISECONDS
} time_unit;

typedef struct host_clock {
    bool is_ffmpeg;
    double last_time;      /* the host's, at the last frame that had a time; NaN before the first */
    double last_seconds;   /* the same in seconds; 0 before the first */
    int64_t untimed;       /* frames without a time since then */
    int64_t seconds_votes; /* gaps that look like seconds, less those that look like milliseconds */
} host_clock;

/* `caller` is the path of the program or library that calls the filter. */
host_clock host_clock_for(const char *caller);
/* Call it once a frame. The result is finite, and small enough to count steps in 64 bits. A frame
 * that comes without a time follows the one before it. */
double host_clock_seconds(host_clock *clock, time_unit unit, double time);

#endif
