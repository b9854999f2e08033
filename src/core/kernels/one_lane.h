/* The v_ operations that lanes.h's kernels use, on one number. vector.h says what each does. */
#ifndef CORE_KERNELS_ONE_LANE_H
#define CORE_KERNELS_ONE_LANE_H

#include "core/exact.h"
#include "core/kernels/kernels.h"

typedef int16_t vec;

enum {
    LANES = 1
};

static const int16_t RAMP[LANES] = {0};

static inline vec v_load(const int16_t *from) {
    return *from;
}

static inline void v_store(int16_t *to, vec value) {
    *to = value;
}

static inline vec v_splat(int32_t value) {
    return (vec)value;
}

static inline vec v_add(vec a, vec b) {
    return (vec)(a + b);
}

static inline vec v_sub(vec a, vec b) {
    return (vec)(a - b);
}

static inline vec v_unsigned_mean(vec a, vec b) {
    return (vec)(((uint16_t)a + (uint16_t)b + 1) >> 1);
}

static inline vec v_mul(vec a, vec b) {
    return (vec)(a * b);
}

static inline vec v_sub_to_zero(vec a, vec b) {
    return (vec)max_int((uint16_t)a - (uint16_t)b, 0);
}

static inline vec v_min(vec a, vec b) {
    return (vec)min_int(a, b);
}

static inline vec v_max(vec a, vec b) {
    return (vec)max_int(a, b);
}

static inline vec v_abs(vec a) {
    return (vec)max_int(a, -a);
}

static inline vec v_and(vec a, vec b) {
    return (vec)(a & b);
}

static inline vec v_shift_left(vec value, int32_t bits) {
    return (vec)(value * (1 << bits));
}

static inline vec v_shift_right(vec value, int32_t bits) {
    return (vec)(value >> bits);
}

static inline vec v_mul_q15(vec a, vec b) {
    return (vec)mul_q15(a, b);
}

static inline void store_rays(int32_t *places, ray_bin *shares, vec column, vec row, int32_t stride,
                              const vec counts[4]) {
    *places = row * stride + column;
    *shares = (ray_bin)counts[0] | (ray_bin)counts[1] << 16 | (ray_bin)counts[2] << 32 |
              (ray_bin)counts[3] << 48;
}

static inline void load_counts(vec counts[2], const ray_bin *bins) {
    const ray_bin sum = bins[0] + (bins[-1] >> 16);
    counts[0] = (vec)sum;
    counts[1] = (vec)(sum >> 32);
}

#endif
