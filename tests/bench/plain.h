/* The baselines: the rule as plain loops, compiled twice. */
#ifndef BENCH_PLAIN_H
#define BENCH_PLAIN_H

#include <stdint.h>

typedef struct plain_loops {
    void (*step)(const int16_t *now, int16_t *before, int32_t columns, int32_t rows,
                 int32_t damping);
    void (*classic)(const int16_t *now, const uint16_t *picture, int32_t columns, int32_t rows,
                    uint8_t *out);
} plain_loops;

extern const plain_loops plain_unvectorised; /* -O2 -fno-tree-vectorize */
extern const plain_loops plain_native;       /* -O3 -march=native */

#endif
