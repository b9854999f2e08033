/* For the kernels that are written once over the v_ operations, of which scalar.c has a set with
 * one lane. Such a kernel may work up to a whole vector past its count. The plain loops among them
 * are left to the compiler to vectorise. */
#ifndef CORE_KERNELS_LANES_H
#define CORE_KERNELS_LANES_H

#include "core/exact.h"
#include "core/kernels/kernels.h"

#include <string.h>

/* For a function whose constant arguments must reach its loops. */
#define INLINED __attribute__((always_inline)) static inline

static inline vec v_clamp(vec value, int32_t low, int32_t high) {
    return v_min(v_max(value, v_splat(low)), v_splat(high));
}

/* The weights are Q15. */
INLINED vec blend_rows(const int16_t *const rows[TAPS], const int16_t weights[TAPS], ptrdiff_t x) {
    vec sum = v_mul_q15(v_load(rows[0] + x), v_splat(weights[0]));
    sum = v_add(sum, v_mul_q15(v_load(rows[1] + x), v_splat(weights[1])));
    return v_add(sum, v_mul_q15(v_load(rows[2] + x), v_splat(weights[2])));
}

#endif
