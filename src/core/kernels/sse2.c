/* SSE2, which every x86-64 processor has. vector.h says what each operation does. */
#include "core/kernels/kernels.h"

#include <tmmintrin.h>

typedef __m128i vec;

enum {
    LANES = 8
};

static inline vec v_load(const int16_t *from) {
    return _mm_loadu_si128((const vec *)from);
}

static inline void v_store_bytes(uint8_t *to, vec value) {
    _mm_storeu_si128((vec *)to, value);
}

static inline vec v_splat(int32_t value) {
    return _mm_set1_epi16((int16_t)value);
}

static inline vec v_add(vec a, vec b) {
    return _mm_add_epi16(a, b);
}

static inline vec v_sub(vec a, vec b) {
    return _mm_sub_epi16(a, b);
}

static inline vec v_sub_to_zero(vec a, vec b) {
    return _mm_subs_epu16(a, b);
}

static inline vec v_unsigned_mean(vec a, vec b) {
    return _mm_avg_epu16(a, b);
}

static inline vec v_mul(vec a, vec b) {
    return _mm_mullo_epi16(a, b);
}

static inline vec v_min(vec a, vec b) {
    return _mm_min_epi16(a, b);
}

static inline vec v_max(vec a, vec b) {
    return _mm_max_epi16(a, b);
}

static inline vec v_and(vec a, vec b) {
    return _mm_and_si128(a, b);
}

static inline vec v_dot16(vec a, vec b) {
    return _mm_madd_epi16(a, b);
}

static inline vec v_pack_bytes(vec a, vec b) {
    return _mm_packus_epi16(a, b);
}

static inline vec v_zip8_low(vec a, vec b) {
    return _mm_unpacklo_epi8(a, b);
}

static inline vec v_zip8_high(vec a, vec b) {
    return _mm_unpackhi_epi8(a, b);
}

static inline vec v_zip16_low(vec a, vec b) {
    return _mm_unpacklo_epi16(a, b);
}

static inline vec v_zip16_high(vec a, vec b) {
    return _mm_unpackhi_epi16(a, b);
}

static inline vec v_zip32_low(vec a, vec b) {
    return _mm_unpacklo_epi32(a, b);
}

static inline vec v_zip32_high(vec a, vec b) {
    return _mm_unpackhi_epi32(a, b);
}

static inline vec v_zip64_low(vec a, vec b) {
    return _mm_unpacklo_epi64(a, b);
}

static inline vec v_zip64_high(vec a, vec b) {
    return _mm_unpackhi_epi64(a, b);
}

static inline vec v_shift_left(vec value, int32_t bits) {
    return _mm_slli_epi16(value, bits);
}

static inline vec v_shift_right(vec value, int32_t bits) {
    return _mm_srai_epi16(value, bits);
}

#ifdef HAS_SSSE3
#define KERNELS ripple_kernels_ssse3

static inline vec v_abs(vec a) {
    return _mm_abs_epi16(a);
}

static inline vec v_mul_q15(vec a, vec b) {
    return _mm_mulhrs_epi16(a, b);
}

static inline vec v_dot8(vec a, vec b) {
    return _mm_maddubs_epi16(a, b);
}

static inline vec v_pick_bytes(vec a, vec b) {
    return _mm_shuffle_epi8(a, b);
}
#else
#define KERNELS ripple_kernels_sse2

static inline vec v_abs(vec a) {
    return v_max(a, v_sub(v_splat(0), a));
}

static inline vec v_mul_q15(vec a, vec b) {
    const vec rounding = _mm_avg_epu16(_mm_srli_epi16(_mm_mullo_epi16(a, b), 14), v_splat(0));
    return v_add(v_shift_left(_mm_mulhi_epi16(a, b), 1), rounding);
}

static inline vec v_dot8(vec a, vec b) {
    const vec low_byte = v_splat(UINT8_MAX);
    return v_add(_mm_mullo_epi16(v_and(a, low_byte), v_and(b, low_byte)),
                 _mm_mullo_epi16(_mm_srli_epi16(a, 8), _mm_srli_epi16(b, 8)));
}

/* The kernels only ever pick whole 16-bit lanes. */
static inline vec v_pick_bytes(vec a, vec b) {
    int16_t from[LANES];
    uint8_t at[sizeof b];
    v_store_bytes((uint8_t *)from, a);
    v_store_bytes(at, _mm_srli_epi16(b, 9));
    return _mm_setr_epi16(from[at[0]], from[at[2]], from[at[4]], from[at[6]], from[at[8]],
                          from[at[10]], from[at[12]], from[at[14]]);
}
#endif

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
    v_store_pixels((uint8_t *)at, low, high);
    const int16_t *const from = (const int16_t *)table;
    return _mm_setr_epi16(from[at[0]], from[at[1]], from[at[2]], from[at[3]], from[at[4]],
                          from[at[5]], from[at[6]], from[at[7]]);
}

#include "core/kernels/vector.h"

const kernel_table KERNELS = EVERY_KERNEL;
