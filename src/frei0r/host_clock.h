/* Turns the time that a host passes into seconds, whatever its unit, and copes with none at all. */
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
    bool in_milliseconds;
    double last;     /* seconds, of the last frame that had a time */
    int64_t untimed; /* frames without one since then */
} host_clock;

/* `caller` is an address in the code that called the filter. */
host_clock host_clock_for(const void *caller);
/* Call it once a frame. The result is finite, and small enough to count steps in 64 bits. */
double host_clock_seconds(host_clock *clock, time_unit unit, double time);

#endif
