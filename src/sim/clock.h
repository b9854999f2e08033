/* The window's clock: real time, with stalls left out so that the water never races to catch up. */
#ifndef SIM_CLOCK_H
#define SIM_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* A zeroed clock starts at its first reading. */
typedef struct play_clock {
    bool started;
    double last_reading, played; /* seconds */
} play_clock;

/* The ticks played so far, given any steady count of real seconds. */
int64_t clock_read(play_clock *clock, double real_seconds);

#endif
