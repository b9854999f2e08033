/* Times rival pieces of work in interleaved rounds, so that noise falls on all of them alike and
 * their ratios come from one run. */
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include <stddef.h>
#include <stdint.h>

enum {
    TIMING_ROUNDS = 41
};

typedef struct contender {
    const char *name;
    void (*prepare)(void *context); /* untimed, before each round's runs; may be NULL */
    void (*run)(void *context);
    void *context;
    double seconds; /* the result: one run, in the median round */
} contender;

/* Seconds on a clock that never goes back. */
double seconds_now(void);

/* Sorts the values, of which there is at least one. */
double median(double *values, size_t count);

/* In each round, after one to warm up, every contender is prepared and then run `runs` times. */
void time_contenders(contender *contenders, size_t count, int32_t runs);

/* Zeroed memory on a cache line's boundary, for free(). Ends the program if there is none. */
void *bench_allocate(size_t bytes);

#endif
