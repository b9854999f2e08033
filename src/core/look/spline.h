/* Rows of cells and of bins are blended by a quadratic B-spline, which has no creases. */
#ifndef CORE_LOOK_SPLINE_H
#define CORE_LOOK_SPLINE_H

#include "core/exact.h"
#include "core/kernels/kernels.h"

/* Fills Q15 weights that sum to `share`, and returns the first of their rows. */
static inline int32_t spline_weights(double position, double share, int16_t weights[TAPS]) {
    const double row = floor(position);
    const double past = position - row;
    const double whole[TAPS] = {(1 - past) * (1 - past) / 2, 0.5 + past * (1 - past),
                                past * past / 2};
    for (int32_t tap = 0; tap < TAPS; tap++) {
        weights[tap] = (int16_t)round_int(whole[tap] * share * 32768);
    }
    return (int32_t)row - 1;
}

/* The first sample lies at `start`, and the others follow at `rate`. Both are in cells. */
static inline stretch stretch_from(double start, double rate, int32_t columns) {
    return (stretch){(int64_t)(start * 0x1p32), (int64_t)(rate * 0x1p32), columns, 0};
}

#endif
