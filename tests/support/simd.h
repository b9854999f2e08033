/* Runs one test on each instruction set. */
#ifndef SUPPORT_SIMD_H
#define SUPPORT_SIMD_H

#include "ripple/base.h"
#include "testing.h"

/* Entries for a cmocka list, named such as "rings_spread on neon". CI looks for that ending. */
#define ON_EVERY_SET(test)                                                                         \
    ON_SET(test, "scalar", RIPPLE_SIMD_SCALAR), ON_SET(test, "sse2", RIPPLE_SIMD_SSE2),            \
        ON_SET(test, "ssse3", RIPPLE_SIMD_SSSE3), ON_SET(test, "avx2", RIPPLE_SIMD_AVX2),          \
        ON_SET(test, "avx512", RIPPLE_SIMD_AVX512), ON_SET(test, "neon", RIPPLE_SIMD_NEON),        \
        ON_SET(test, "wasm", RIPPLE_SIMD_WASM)

#define ON_SET(test, label, simd)                                                                  \
    {                                                                                              \
        .name = #test " on " label, .test_func = (test), .initial_state = &(ripple_simd) {         \
            simd                                                                                   \
        }                                                                                          \
    }

/* The set that a test is to use. If this processor lacks it, the test ends here as skipped. */
static inline ripple_simd set_or_skip(void **state) {
    const ripple_simd simd = *(const ripple_simd *)*state;
    if (!ripple_simd_supported(simd)) {
        skip_because("this processor lacks the instruction set");
    }
    return simd;
}

#endif
