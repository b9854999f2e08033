/* NEON, which every 64-bit Arm processor has. vector.h says what each operation does. */
#include "core/kernels/kernels.h"

#include <arm_neon.h>

typedef int16x8_t vec;
#define LANES 8

typedef struct vec_pair {
    vec low, high;
} vec_pair;

static inline vec v_splat(int32_t value) {
    return vdupq_n_s16((int16_t)value);
}

static inline vec v_add(vec a, vec b) {
    return vaddq_s16(a, b);
}

static inline vec v_sub(vec a, vec b) {
    return vsubq_s16(a, b);
}

static inline vec v_sub_to_zero(vec a, vec b) {
    return (vec)vqsubq_u16((uint16x8_t)a, (uint16x8_t)b);
}

static inline vec v_unsigned_mean(vec a, vec b) {
    return (vec)vrhaddq_u16((uint16x8_t)a, (uint16x8_t)b);
}

static inline vec v_mul(vec a, vec b) {
    return vmulq_s16(a, b);
}

static inline vec v_min(vec a, vec b) {
    return vminq_s16(a, b);
}

static inline vec v_max(vec a, vec b) {
    return vmaxq_s16(a, b);
}

static inline vec v_abs(vec a) {
    return vabsq_s16(a);
}

static inline vec v_and(vec a, vec b) {
    return vandq_s16(a, b);
}

static inline vec v_mul_q15(vec a, vec b) {
    return vqrdmulhq_s16(a, b);
}

static inline vec_pair v_zip8(vec a, vec b) {
    return (vec_pair){(vec)vzip1q_s8((int8x16_t)a, (int8x16_t)b),
                      (vec)vzip2q_s8((int8x16_t)a, (int8x16_t)b)};
}

static inline vec_pair v_zip16(vec a, vec b) {
    return (vec_pair){vzip1q_s16(a, b), vzip2q_s16(a, b)};
}

static inline vec_pair v_zip32(vec a, vec b) {
    return (vec_pair){(vec)vzip1q_s32((int32x4_t)a, (int32x4_t)b),
                      (vec)vzip2q_s32((int32x4_t)a, (int32x4_t)b)};
}

static inline vec_pair v_zip64(vec a, vec b) {
    return (vec_pair){(vec)vzip1q_s64((int64x2_t)a, (int64x2_t)b),
                      (vec)vzip2q_s64((int64x2_t)a, (int64x2_t)b)};
}

static inline vec v_dot16(vec a, vec b) {
    return (vec)vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b));
}

static inline vec v_pack_bytes(vec a, vec b) {
    return (vec)vqmovun_high_s16(vqmovun_s16(a), b);
}

static inline vec v_pick_bytes(vec a, vec b) {
    return (vec)vqtbl1q_u8((uint8x16_t)a, (uint8x16_t)b);
}

static inline vec v_dot8(vec a, vec b) {
    const uint8x16_t x = (uint8x16_t)a;
    const uint8x16_t y = (uint8x16_t)b;
    return (vec)vpaddq_u16(vmull_u8(vget_low_u8(x), vget_low_u8(y)), vmull_high_u8(x, y));
}

static inline vec v_shift_left(vec value, int32_t bits) {
    return vshlq_s16(value, v_splat(bits));
}

static inline vec v_shift_right(vec value, int32_t bits) {
    return vshlq_s16(value, v_splat(-bits));
}

#include "core/kernels/vector.h"

const kernel_table ripple_kernels_neon = EVERY_KERNEL;
