/* Arithmetic for weighing evidence. The logarithm and the exponential are good to about a hundredth
 * and, unlike libm's, give the same bits on every system. */
#ifndef PHOTO_QUICK_H
#define PHOTO_QUICK_H

#include <stdint.h>
#include <string.h>

/* The natural logarithm of a positive number. */
static inline float quick_log(float number) {
    int32_t bits;
    memcpy(&bits, &number, sizeof bits);
    const float fraction = (float)(bits & 0x7FFFFF) / 0x800000;
    return 0.693147F * ((float)((bits >> 23) - 127) + fraction * (1.3466F - 0.3466F * fraction));
}

/* e to the power of minus a number that is not negative. */
static inline float quick_decay(float number) {
    return 1 / (1 + number * (1 + number * (0.45F + number * (0.16F + number * 0.08F))));
}

/* From log odds to a chance. */
static inline float chance_of(float odds) {
    const float likelier = 1 / (1 + quick_decay(odds < 0 ? -odds : odds));
    return odds < 0 ? 1 - likelier : likelier;
}

/* Unlike fminf and fmaxf, these need no call. */
static inline float least(float a, float b) {
    return a < b ? a : b;
}

static inline float most(float a, float b) {
    return a > b ? a : b;
}

static inline float held(float number, float low, float high) {
    return least(most(number, low), high);
}

/* From 0 at `low` to 1 at `high`, and no farther. */
static inline float ramp(float number, float low, float high) {
    return held((number - low) / (high - low), 0, 1);
}

static inline float weighed(const float *signs, const float *weights, int32_t count) {
    float sum = 0;
    for (int32_t i = 0; i < count; i++) {
        sum += signs[i] * weights[i];
    }
    return sum;
}

#endif
