/* What libFuzzer calls, and a check that ends the run. */
#ifndef SOAK_FUZZING_H
#define SOAK_FUZZING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size); /* NOLINT: libFuzzer's own name */

static inline void must_hold(bool holds) {
    if (!holds) {
        abort();
    }
}

#endif
