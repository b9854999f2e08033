/* The v_ operations that x86 has at every width. vector.h says what each does. The file that
 * includes this defines `vec`, and X86(name) as the intrinsic of that name at its width. */
#ifndef CORE_KERNELS_X86_H
#define CORE_KERNELS_X86_H

#include <stdint.h>

typedef struct vec_pair {
    vec low, high;
} vec_pair;

static inline vec v_splat(int32_t value) {
    return X86(set1_epi16)((int16_t)value);
}

static inline vec v_and(vec a, vec b) {
    return a & b;
}

static inline vec v_add(vec a, vec b) {
    return X86(add_epi16)(a, b);
}

static inline vec v_sub(vec a, vec b) {
    return X86(sub_epi16)(a, b);
}

static inline vec v_sub_to_zero(vec a, vec b) {
    return X86(subs_epu16)(a, b);
}

static inline vec v_unsigned_mean(vec a, vec b) {
    return X86(avg_epu16)(a, b);
}

static inline vec v_mul(vec a, vec b) {
    return X86(mullo_epi16)(a, b);
}

static inline vec v_min(vec a, vec b) {
    return X86(min_epi16)(a, b);
}

static inline vec v_max(vec a, vec b) {
    return X86(max_epi16)(a, b);
}

static inline vec v_dot16(vec a, vec b) {
    return X86(madd_epi16)(a, b);
}

static inline vec v_pack_bytes(vec a, vec b) {
    return X86(packus_epi16)(a, b);
}

static inline vec_pair v_zip8(vec a, vec b) {
    return (vec_pair){X86(unpacklo_epi8)(a, b), X86(unpackhi_epi8)(a, b)};
}

static inline vec_pair v_zip16(vec a, vec b) {
    return (vec_pair){X86(unpacklo_epi16)(a, b), X86(unpackhi_epi16)(a, b)};
}

static inline vec_pair v_zip32(vec a, vec b) {
    return (vec_pair){X86(unpacklo_epi32)(a, b), X86(unpackhi_epi32)(a, b)};
}

static inline vec_pair v_zip64(vec a, vec b) {
    return (vec_pair){X86(unpacklo_epi64)(a, b), X86(unpackhi_epi64)(a, b)};
}

static inline vec v_shift_left(vec value, int32_t bits) {
    return X86(slli_epi16)(value, (uint8_t)bits);
}

static inline vec v_shift_right(vec value, int32_t bits) {
    return X86(srai_epi16)(value, (uint8_t)bits);
}

#ifndef LACKS_SSSE3
static inline vec v_abs(vec a) {
    return X86(abs_epi16)(a);
}

static inline vec v_mul_q15(vec a, vec b) {
    return X86(mulhrs_epi16)(a, b);
}

static inline vec v_dot8(vec a, vec b) {
    return X86(maddubs_epi16)(a, b);
}

static inline vec v_pick_bytes(vec a, vec b) {
    return X86(shuffle_epi8)(a, b);
}
#endif

#endif
