/* For the kernels that are written once over the v_ operations, of which scalar.c has a set with
 * one lane. Such a kernel may work up to a whole vector past its count. */
#ifndef CORE_KERNELS_LANES_H
#define CORE_KERNELS_LANES_H

#include "core/kernels/loops.h"

/* For a function whose constant arguments must reach its loops. */
#if LANES > 1
#define INLINED __attribute__((always_inline)) static inline
#else
#define INLINED static inline
#endif

static const int16_t RAMP[WIDEST_VECTOR] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                            11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                            22, 23, 24, 25, 26, 27, 28, 29, 30, 31};

static inline vec v_load(const void *from) {
    vec value;
    memcpy(&value, from, sizeof value);
    return value;
}

static inline void v_store(void *to, vec value) {
    memcpy(to, &value, sizeof value);
}

static inline vec v_clamp(vec value, int32_t low, int32_t high) {
    return v_min(v_max(value, v_splat(low)), v_splat(high));
}

#if LANES > 1
INLINED bool is_any(vec lanes) {
    uint64_t words[sizeof lanes / sizeof(uint64_t)];
    v_store(words, lanes);
    uint64_t any = 0;
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        any |= words[i];
    }
    return any != 0;
}
#else
static inline bool is_any(vec lanes) {
    return lanes != 0;
}
#endif

/* Times a Q15 number. */
static inline vec v_scale(vec value, int32_t share) {
    return v_mul_q15(value, v_splat(share));
}

INLINED vec between(blended_rows rows, ptrdiff_t x) {
    const vec above = v_load(rows.above + x);
    return v_add(above, v_scale(v_sub(v_load(rows.below + x), above), rows.down));
}

INLINED vec blend_rows(const int16_t *const rows[TAPS], const int16_t weights[TAPS], ptrdiff_t x) {
    const vec outer =
        v_add(v_scale(v_load(rows[0] + x), weights[0]), v_scale(v_load(rows[2] + x), weights[2]));
    return v_add(outer, v_scale(v_load(rows[1] + x), weights[1]));
}

#endif
