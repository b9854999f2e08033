/* AVX-512 F and BW. */
#include "core/kernels/kernels.h"

#include <immintrin.h>

typedef __m512i vec;
#define LANES 32
#define X86(name) _mm512_##name
#include "core/kernels/x86.h"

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

static inline vec_pair v_zip_blocks(vec a, vec b) {
    const vec first = _mm512_setr_epi64(0, 1, 8, 9, 2, 3, 10, 11);
    const vec second = _mm512_setr_epi64(4, 5, 12, 13, 6, 7, 14, 15);
    return (vec_pair){_mm512_permutex2var_epi64(a, first, b),
                      _mm512_permutex2var_epi64(a, second, b)};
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
