/* AVX2. */
#include "core/kernels/kernels.h"

#include <immintrin.h>

typedef __m256i vec;
#define LANES 16
#define X86(name) _mm256_##name
#include "core/kernels/x86.h"

static inline vec v_load_blocks(const int16_t *base, ptrdiff_t advance, const int32_t *indices,
                                ptrdiff_t gap) {
    return _mm256_loadu2_m128i((const __m128i *)(base + advance + indices[gap]),
                               (const __m128i *)(base + indices[0]));
}

static inline vec_pair v_zip_blocks(vec a, vec b) {
    return (vec_pair){_mm256_inserti128_si256(a, _mm256_castsi256_si128(b), 1),
                      _mm256_permute2x128_si256(a, b, 0x31)};
}

static inline vec v_gather16(const uint16_t *table, vec low, vec high) {
    const vec keep = _mm256_set1_epi32(UINT16_MAX);
    return _mm256_packus_epi32(v_and(_mm256_i32gather_epi32((const int *)table, low, 2), keep),
                               v_and(_mm256_i32gather_epi32((const int *)table, high, 2), keep));
}

#include "core/kernels/vector.h"

const kernel_table ripple_kernels_avx2 = EVERY_KERNEL;
