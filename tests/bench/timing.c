/* Interleaved rounds and their medians. */
#include "timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    CACHE_LINE = 64
};

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int ascending(const void *first, const void *second) {
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, ascending);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static double time_one_round(const contender *entry, int32_t runs) {
    if (entry->prepare) {
        entry->prepare(entry->context);
    }
    const double start = seconds_now();
    for (int32_t run = 0; run < runs; run++) {
        entry->run(entry->context);
    }
    return (seconds_now() - start) / runs;
}

void time_contenders(contender *contenders, size_t count, int32_t runs) {
    double(*const times)[TIMING_ROUNDS] = bench_allocate(count * sizeof *times);
    for (size_t i = 0; i < count; i++) {
        time_one_round(&contenders[i], runs);
    }
    for (size_t round = 0; round < TIMING_ROUNDS; round++) {
        for (size_t i = 0; i < count; i++) {
            times[i][round] = time_one_round(&contenders[i], runs);
        }
    }
    for (size_t i = 0; i < count; i++) {
        contenders[i].seconds = median(times[i], TIMING_ROUNDS);
    }
    free(times);
}

void *bench_allocate(size_t bytes) {
    void *const memory = aligned_alloc(CACHE_LINE, (bytes / CACHE_LINE + 1) * CACHE_LINE);
    if (!memory) {
        fputs("There is not enough memory for the benchmark.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memset(memory, 0, bytes);
}
