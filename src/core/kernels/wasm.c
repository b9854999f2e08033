/* WebAssembly's SIMD128. vector.h says what each operation does. Relaxed SIMD is left out: its
 * results may differ between processors, and a browser that lacks it refuses the whole module. */
#include "core/kernels/kernels.h"

#include <wasm_simd128.h>

typedef v128_t vec;
#define LANES 8
#define LACKS_PREFETCH

typedef struct vec_pair {
    vec low, high;
} vec_pair;

static inline vec v_splat(int32_t value) {
    return wasm_i16x8_splat((int16_t)value);
}

static inline vec v_add(vec a, vec b) {
    return wasm_i16x8_add(a, b);
}

static inline vec v_sub(vec a, vec b) {
    return wasm_i16x8_sub(a, b);
}

static inline vec v_sub_to_zero(vec a, vec b) {
    return wasm_u16x8_sub_sat(a, b);
}

static inline vec v_unsigned_mean(vec a, vec b) {
    return wasm_u16x8_avgr(a, b);
}

static inline vec v_mul(vec a, vec b) {
    return wasm_i16x8_mul(a, b);
}

static inline vec v_min(vec a, vec b) {
    return wasm_i16x8_min(a, b);
}

static inline vec v_max(vec a, vec b) {
    return wasm_i16x8_max(a, b);
}

static inline vec v_abs(vec a) {
    return wasm_i16x8_abs(a);
}

static inline vec v_and(vec a, vec b) {
    return wasm_v128_and(a, b);
}

static inline vec v_mul_q15(vec a, vec b) {
    return wasm_i16x8_q15mulr_sat(a, b);
}

static inline vec_pair v_zip8(vec a, vec b) {
    return (vec_pair){
        wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
        wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)};
}

static inline vec_pair v_zip16(vec a, vec b) {
    return (vec_pair){wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11),
                      wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15)};
}

static inline vec_pair v_zip32(vec a, vec b) {
    return (vec_pair){wasm_i32x4_shuffle(a, b, 0, 4, 1, 5), wasm_i32x4_shuffle(a, b, 2, 6, 3, 7)};
}

static inline vec_pair v_zip64(vec a, vec b) {
    return (vec_pair){wasm_i64x2_shuffle(a, b, 0, 2), wasm_i64x2_shuffle(a, b, 1, 3)};
}

static inline vec v_dot16(vec a, vec b) {
    return wasm_i32x4_dot_i16x8(a, b);
}

static inline vec v_pack_bytes(vec a, vec b) {
    return wasm_u8x16_narrow_i16x8(a, b);
}

static inline vec v_pick_bytes(vec a, vec b) {
    return wasm_i8x16_swizzle(a, b);
}

/* Clang 14 shifts lane by lane if it can move a varying count out of the loop. */
static inline uint32_t pinned(int32_t bits) {
    if (!__builtin_constant_p(bits)) {
        __asm__ volatile("" : "+r"(bits));
    }
    return (uint32_t)bits;
}

static inline vec v_shift_left(vec value, int32_t bits) {
    return wasm_i16x8_shl(value, pinned(bits));
}

static inline vec v_shift_right(vec value, int32_t bits) {
    return wasm_i16x8_shr(value, pinned(bits));
}

/* The whole lane of a is multiplied by b's low byte, and the weight of a's high byte makes up for
 * that. So a needs no mask, and the kernels use each b several times. */
static inline vec v_dot8(vec a, vec b) {
    const vec low = v_and(b, v_splat(UINT8_MAX));
    const vec high = v_sub(wasm_u16x8_shr(b, 8), v_shift_left(b, 8));
    return v_add(v_mul(a, low), v_mul(wasm_u16x8_shr(a, 8), high));
}

#include "core/kernels/vector.h"

static inline vec light_of(vec sums, float per_count, float ambient) {
    const vec gathered =
        wasm_f32x4_mul(wasm_f32x4_splat(per_count), wasm_f32x4_convert_i32x4(sums));
    const vec root = wasm_f32x4_sqrt(wasm_f32x4_add(wasm_f32x4_splat(ambient), gathered));
    return wasm_i32x4_trunc_sat_f32x4(wasm_f32x4_add(root, wasm_f32x4_splat(0.5F)));
}

static inline vec blurred_down(const int16_t *const rows[TAPS], ptrdiff_t x) {
    return v_add(v_add(v_load(rows[0] + x), v_load(rows[2] + x)),
                 v_shift_left(v_load(rows[1] + x), 1));
}

/* As light_row, which Clang's own vectors make three times as slow. */
static void light_vectors(int16_t *out, const int16_t *const counts[TAPS], float contrast,
                          int32_t count) {
    const int16_t *const rows[TAPS] = {counts[0], counts[1], counts[2]};
    const float per_count = contrast * ((float)LIGHT_ONE * LIGHT_ONE / (16 * RAY_COUNT));
    const float ambient = (1 - contrast) * ((float)LIGHT_ONE * LIGHT_ONE);
    int32_t x = 0;
    for (; x + LANES <= count; x += LANES) {
        const vec sides = v_add(blurred_down(rows, x - 1), blurred_down(rows, x + 1));
        const vec_pair sums =
            v_zip16(v_add(sides, v_shift_left(blurred_down(rows, x), 1)), v_splat(0));
        const vec light = wasm_i16x8_narrow_i32x4(light_of(sums.low, per_count, ambient),
                                                  light_of(sums.high, per_count, ambient));
        v_store(out + x, v_sub(light, v_splat(LIGHT_ONE)));
    }
    light_row(out + x, (const int16_t *const[]){rows[0] + x, rows[1] + x, rows[2] + x}, contrast,
              count - x);
}
#define light_row light_vectors

const kernel_table ripple_kernels_wasm = EVERY_KERNEL;
