/* AVX2. vector.h says what each operation does. */
#include "core/kernels/kernels.h"

#include <immintrin.h>

typedef __m256i vec;

enum {
    LANES = 16
};

static inline vec v_load(const int16_t *from) {
    return _mm256_loadu_si256((const vec *)from);
}

static inline void v_store_bytes(uint8_t *to, vec value) {
    _mm256_storeu_si256((vec *)to, value);
}

static inline vec v_splat(int32_t value) {
    return _mm256_set1_epi16((int16_t)value);
}

static inline vec v_add(vec a, vec b) {
    return _mm256_add_epi16(a, b);
}

static inline vec v_sub(vec a, vec b) {
    return _mm256_sub_epi16(a, b);
}

static inline vec v_sub_to_zero(vec a, vec b) {
    return _mm256_subs_epu16(a, b);
}

static inline vec v_unsigned_mean(vec a, vec b) {
    return _mm256_avg_epu16(a, b);
}

static inline vec v_mul(vec a, vec b) {
    return _mm256_mullo_epi16(a, b);
}

static inline vec v_min(vec a, vec b) {
    return _mm256_min_epi16(a, b);
}

static inline vec v_max(vec a, vec b) {
    return _mm256_max_epi16(a, b);
}

static inline vec v_abs(vec a) {
    return _mm256_abs_epi16(a);
}

static inline vec v_and(vec a, vec b) {
    return _mm256_and_si256(a, b);
}

static inline vec v_dot16(vec a, vec b) {
    return _mm256_madd_epi16(a, b);
}

static inline vec v_pack_bytes(vec a, vec b) {
    return _mm256_packus_epi16(a, b);
}

static inline vec v_zip8_low(vec a, vec b) {
    return _mm256_unpacklo_epi8(a, b);
}

static inline vec v_zip8_high(vec a, vec b) {
    return _mm256_unpackhi_epi8(a, b);
}

static inline vec v_zip16_low(vec a, vec b) {
    return _mm256_unpacklo_epi16(a, b);
}

static inline vec v_zip16_high(vec a, vec b) {
    return _mm256_unpackhi_epi16(a, b);
}

static inline vec v_zip32_low(vec a, vec b) {
    return _mm256_unpacklo_epi32(a, b);
}

static inline vec v_zip32_high(vec a, vec b) {
    return _mm256_unpackhi_epi32(a, b);
}

static inline vec v_zip64_low(vec a, vec b) {
    return _mm256_unpacklo_epi64(a, b);
}

static inline vec v_zip64_high(vec a, vec b) {
    return _mm256_unpackhi_epi64(a, b);
}

static inline vec v_shift_left(vec value, int32_t bits) {
    return _mm256_slli_epi16(value, bits);
}

static inline vec v_shift_right(vec value, int32_t bits) {
    return _mm256_srai_epi16(value, bits);
}

static inline vec v_mul_q15(vec a, vec b) {
    return _mm256_mulhrs_epi16(a, b);
}

static inline vec v_dot8(vec a, vec b) {
    return _mm256_maddubs_epi16(a, b);
}

static inline vec v_pick_bytes(vec a, vec b) {
    return _mm256_shuffle_epi8(a, b);
}

static inline vec v_load_blocks(const int16_t *base, ptrdiff_t advance, const int32_t *indices,
                                ptrdiff_t gap) {
    return _mm256_loadu2_m128i((const __m128i *)(base + advance + indices[gap]),
                               (const __m128i *)(base + indices[0]));
}

static inline void v_store_blocks(uint8_t *to, ptrdiff_t advance, vec value) {
    _mm256_storeu2_m128i((__m128i *)(to + advance), (__m128i *)to, value);
}

static inline void v_store_pixels(uint8_t *to, vec low, vec high) {
    v_store_bytes(to, _mm256_inserti128_si256(low, _mm256_castsi256_si128(high), 1));
    v_store_bytes(to + sizeof low, _mm256_permute2x128_si256(low, high, 0x31));
}

static inline vec v_gather16(const uint16_t *table, vec low, vec high) {
    const vec keep = _mm256_set1_epi32(UINT16_MAX);
    return _mm256_packus_epi32(v_and(_mm256_i32gather_epi32((const int *)table, low, 2), keep),
                               v_and(_mm256_i32gather_epi32((const int *)table, high, 2), keep));
}

#include "core/kernels/vector.h"

const kernel_table ripple_kernels_avx2 = EVERY_KERNEL;
