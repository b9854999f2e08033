/* AVX-512 F and BW. vector.h says what each operation does. */
#include "core/kernels/kernels.h"

#include <immintrin.h>

typedef __m512i vec;

enum {
    LANES = 32
};

static inline vec v_load(const int16_t *from) {
    return _mm512_loadu_si512((const vec *)from);
}

static inline void v_store_bytes(uint8_t *to, vec value) {
    _mm512_storeu_si512((vec *)to, value);
}

static inline vec v_splat(int32_t value) {
    return _mm512_set1_epi16((int16_t)value);
}

static inline vec v_add(vec a, vec b) {
    return _mm512_add_epi16(a, b);
}

static inline vec v_sub(vec a, vec b) {
    return _mm512_sub_epi16(a, b);
}

static inline vec v_sub_to_zero(vec a, vec b) {
    return _mm512_subs_epu16(a, b);
}

static inline vec v_unsigned_mean(vec a, vec b) {
    return _mm512_avg_epu16(a, b);
}

static inline vec v_mul(vec a, vec b) {
    return _mm512_mullo_epi16(a, b);
}

static inline vec v_min(vec a, vec b) {
    return _mm512_min_epi16(a, b);
}

static inline vec v_max(vec a, vec b) {
    return _mm512_max_epi16(a, b);
}

static inline vec v_abs(vec a) {
    return _mm512_abs_epi16(a);
}

static inline vec v_and(vec a, vec b) {
    return _mm512_and_si512(a, b);
}

static inline vec v_dot16(vec a, vec b) {
    return _mm512_madd_epi16(a, b);
}

static inline vec v_pack_bytes(vec a, vec b) {
    return _mm512_packus_epi16(a, b);
}

static inline vec v_zip8_low(vec a, vec b) {
    return _mm512_unpacklo_epi8(a, b);
}

static inline vec v_zip8_high(vec a, vec b) {
    return _mm512_unpackhi_epi8(a, b);
}

static inline vec v_zip16_low(vec a, vec b) {
    return _mm512_unpacklo_epi16(a, b);
}

static inline vec v_zip16_high(vec a, vec b) {
    return _mm512_unpackhi_epi16(a, b);
}

static inline vec v_zip32_low(vec a, vec b) {
    return _mm512_unpacklo_epi32(a, b);
}

static inline vec v_zip32_high(vec a, vec b) {
    return _mm512_unpackhi_epi32(a, b);
}

static inline vec v_zip64_low(vec a, vec b) {
    return _mm512_unpacklo_epi64(a, b);
}

static inline vec v_zip64_high(vec a, vec b) {
    return _mm512_unpackhi_epi64(a, b);
}

static inline vec v_shift_left(vec value, int32_t bits) {
    return _mm512_slli_epi16(value, (uint8_t)bits);
}

static inline vec v_shift_right(vec value, int32_t bits) {
    return _mm512_srai_epi16(value, (uint8_t)bits);
}

static inline vec v_mul_q15(vec a, vec b) {
    return _mm512_mulhrs_epi16(a, b);
}

static inline vec v_dot8(vec a, vec b) {
    return _mm512_maddubs_epi16(a, b);
}

static inline vec v_pick_bytes(vec a, vec b) {
    return _mm512_shuffle_epi8(a, b);
}

static inline __m128i block_at(const int16_t *from) {
    return _mm_loadu_si128((const __m128i *)from);
}

static inline vec v_load_blocks(const int16_t *base, ptrdiff_t advance, const int32_t *indices,
                                ptrdiff_t gap) {
    vec blocks = _mm512_castsi128_si512(block_at(base + indices[0]));
    blocks = _mm512_inserti32x4(blocks, block_at(base + advance + indices[gap]), 1);
    blocks = _mm512_inserti32x4(blocks, block_at(base + 2 * advance + indices[2 * gap]), 2);
    return _mm512_inserti32x4(blocks, block_at(base + 3 * advance + indices[3 * gap]), 3);
}

static inline void v_store_blocks(uint8_t *to, ptrdiff_t advance, vec value) {
    _mm_storeu_si128((__m128i *)(to), _mm512_extracti32x4_epi32(value, 0));
    _mm_storeu_si128((__m128i *)(to + advance), _mm512_extracti32x4_epi32(value, 1));
    _mm_storeu_si128((__m128i *)(to + 2 * advance), _mm512_extracti32x4_epi32(value, 2));
    _mm_storeu_si128((__m128i *)(to + 3 * advance), _mm512_extracti32x4_epi32(value, 3));
}

static inline void v_store_pixels(uint8_t *to, vec low, vec high) {
    const vec first = _mm512_setr_epi64(0, 1, 8, 9, 2, 3, 10, 11);
    const vec second = _mm512_setr_epi64(4, 5, 12, 13, 6, 7, 14, 15);
    v_store_bytes(to, _mm512_permutex2var_epi64(low, first, high));
    v_store_bytes(to + sizeof low, _mm512_permutex2var_epi64(low, second, high));
}

static inline vec v_gather16(const uint16_t *table, vec low, vec high) {
    const vec keep = _mm512_set1_epi32(UINT16_MAX);
    /* Unoptimised, GCC's gather is a macro that trips over the sign of its own mask. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wsign-conversion"
    return _mm512_packus_epi32(v_and(_mm512_i32gather_epi32(low, table, 2), keep),
                               v_and(_mm512_i32gather_epi32(high, table, 2), keep));
#pragma GCC diagnostic pop
}

#include "core/kernels/vector.h"

const kernel_table ripple_kernels_avx512 = EVERY_KERNEL;
