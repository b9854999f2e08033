/* Picks a table of kernels from what the processor reports at run time. */
#include "kernels.h"

static const kernel_table *kernels_if_supported(ripple_simd simd) {
    switch (simd) {
    case RIPPLE_SIMD_SCALAR:
        return &ripple_kernels_scalar;
#if defined(RIPPLE_HAS_X86_KERNELS)
    case RIPPLE_SIMD_SSE2:
        return &ripple_kernels_sse2;
    case RIPPLE_SIMD_AVX2:
        return __builtin_cpu_supports("avx2") ? &ripple_kernels_avx2 : NULL;
    case RIPPLE_SIMD_AVX512:
        return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw")
                   ? &ripple_kernels_avx512
                   : NULL;
#elif defined(RIPPLE_HAS_NEON_KERNELS)
    case RIPPLE_SIMD_NEON:
        return &ripple_kernels_neon;
#endif
    default:
        return NULL;
    }
}

const kernel_table *ripple_choose_kernels(ripple_simd simd) {
    if (simd != RIPPLE_SIMD_AUTO) {
        return kernels_if_supported(simd);
    }
    const kernel_table *best = NULL;
    for (int32_t set = RIPPLE_SIMD_NEON; !best; set--) {
        best = kernels_if_supported((ripple_simd)set);
    }
    return best;
}

bool ripple_simd_supported(ripple_simd simd) {
    return ripple_choose_kernels(simd) != NULL;
}
