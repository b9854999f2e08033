/* NEON, which every 64-bit Arm processor has. vector.h says what each operation does. */
#include "core/kernels/kernels.h"

#include <arm_neon.h>

typedef int16x8_t vec;

enum {
    LANES = 8
};

static inline vec v_load(const int16_t *from) {
    return vld1q_s16(from);
}

static inline void v_store_bytes(uint8_t *to, vec value) {
    vst1q_u8(to, vreinterpretq_u8_s16(value));
}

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
    return vreinterpretq_s16_u16(vqsubq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
}

static inline vec v_unsigned_mean(vec a, vec b) {
    return vreinterpretq_s16_u16(vrhaddq_u16(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)));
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

static inline vec v_zip8_low(vec a, vec b) {
    return vreinterpretq_s16_s8(vzip1q_s8(vreinterpretq_s8_s16(a), vreinterpretq_s8_s16(b)));
}

static inline vec v_zip8_high(vec a, vec b) {
    return vreinterpretq_s16_s8(vzip2q_s8(vreinterpretq_s8_s16(a), vreinterpretq_s8_s16(b)));
}

static inline vec v_zip16_low(vec a, vec b) {
    return vzip1q_s16(a, b);
}

static inline vec v_zip16_high(vec a, vec b) {
    return vzip2q_s16(a, b);
}

static inline vec v_zip32_low(vec a, vec b) {
    return vreinterpretq_s16_s32(vzip1q_s32(vreinterpretq_s32_s16(a), vreinterpretq_s32_s16(b)));
}

static inline vec v_zip32_high(vec a, vec b) {
    return vreinterpretq_s16_s32(vzip2q_s32(vreinterpretq_s32_s16(a), vreinterpretq_s32_s16(b)));
}

static inline vec v_zip64_low(vec a, vec b) {
    return vreinterpretq_s16_s64(vzip1q_s64(vreinterpretq_s64_s16(a), vreinterpretq_s64_s16(b)));
}

static inline vec v_zip64_high(vec a, vec b) {
    return vreinterpretq_s16_s64(vzip2q_s64(vreinterpretq_s64_s16(a), vreinterpretq_s64_s16(b)));
}

static inline vec v_dot16(vec a, vec b) {
    return vreinterpretq_s16_s32(
        vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)));
}

static inline vec v_pack_bytes(vec a, vec b) {
    return vreinterpretq_s16_u8(vqmovun_high_s16(vqmovun_s16(a), b));
}

static inline vec v_pick_bytes(vec a, vec b) {
    return vreinterpretq_s16_u8(vqtbl1q_u8(vreinterpretq_u8_s16(a), vreinterpretq_u8_s16(b)));
}

static inline vec v_dot8(vec a, vec b) {
    const uint8x16_t x = vreinterpretq_u8_s16(a);
    const uint8x16_t y = vreinterpretq_u8_s16(b);
    return vreinterpretq_s16_u16(
        vpaddq_u16(vmull_u8(vget_low_u8(x), vget_low_u8(y)), vmull_high_u8(x, y)));
}

static inline vec v_shift_left(vec value, int32_t bits) {
    return vshlq_s16(value, v_splat(bits));
}

static inline vec v_shift_right(vec value, int32_t bits) {
    return vshlq_s16(value, v_splat(-bits));
}

static inline vec v_load_blocks(const int16_t *base, ptrdiff_t advance, const int32_t *indices,
                                ptrdiff_t gap) {
    (void)advance;
    (void)gap;
    return v_load(base + indices[0]);
}

static inline void v_store_blocks(uint8_t *to, ptrdiff_t advance, vec value) {
    (void)advance;
    v_store_bytes(to, value);
}

static inline void v_store_pixels(uint8_t *to, vec low, vec high) {
    v_store_bytes(to, low);
    v_store_bytes(to + sizeof low, high);
}

static inline vec v_gather16(const uint16_t *table, vec low, vec high) {
    int32_t at[LANES];
    uint16_t picked[LANES];
    v_store_pixels((uint8_t *)at, low, high);
    for (int32_t i = 0; i < LANES; i++) {
        picked[i] = table[at[i]];
    }
    return vreinterpretq_s16_u16(vld1q_u16(picked));
}

#include "core/kernels/vector.h"

const kernel_table ripple_kernels_neon = EVERY_KERNEL;
