/* SSE2, which every x86-64 processor has. It makes four operations out of others. */
#include "core/kernels/kernels.h"

#include <emmintrin.h>

typedef __m128i vec;
#define LANES 8
#define X86(name) _mm_##name
#define LACKS_SSSE3
#include "core/kernels/x86.h"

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
    _mm_storeu_si128((vec *)from, a);
    _mm_storeu_si128((vec *)at, _mm_srli_epi16(b, 9));
    return _mm_setr_epi16(from[at[0]], from[at[2]], from[at[4]], from[at[6]], from[at[8]],
                          from[at[10]], from[at[12]], from[at[14]]);
}

#include "core/kernels/vector.h"

const kernel_table ripple_kernels_sse2 = EVERY_KERNEL;
