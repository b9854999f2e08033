/* Seeded random numbers (SplitMix64) that are the same on every system. Draw one a statement: C
 * does not say in which order a call's arguments are evaluated. */
#ifndef SUPPORT_RANDOM_H
#define SUPPORT_RANDOM_H

#include <stddef.h>
#include <stdint.h>

/* Any seed will do: `random_source random = {1};` */
typedef struct random_source {
    uint64_t state;
} random_source;

static inline uint32_t random_bits(random_source *random) {
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t mixed = random->state;
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return (uint32_t)((mixed ^ mixed >> 31) >> 32);
}

/* From `low` to `high`, both included. */
static inline int32_t random_int(random_source *random, int32_t low, int32_t high) {
    const uint64_t choices = (uint64_t)((int64_t)high - low) + 1;
    return (int32_t)(low + (int64_t)(random_bits(random) * choices >> 32));
}

/* From `low` up to `high`. */
static inline double random_real(random_source *random, double low, double high) {
    return low + (high - low) * (random_bits(random) / (UINT32_MAX + 1.0));
}

static inline void random_fill(random_source *random, uint8_t *bytes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)random_bits(random);
    }
}

#endif
