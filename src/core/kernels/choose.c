/* Picks a table of kernels from what the processor reports at run time. */
#include "core/kernels/kernels.h"

static const kernel_table *kernels_if_supported(ripple_simd simd) {
    switch (simd) {
#if !defined(RIPPLE_LACKS_SCALAR_KERNELS)
    case RIPPLE_SIMD_SCALAR:
        return &ripple_kernels_scalar;
#endif
#if defined(RIPPLE_HAS_X86_KERNELS)
    case RIPPLE_SIMD_SSE2:
        return &ripple_kernels_sse2;
    case RIPPLE_SIMD_SSSE3:
        return __builtin_cpu_supports("ssse3") ? &ripple_kernels_ssse3 : NULL;
    case RIPPLE_SIMD_AVX2:
        return __builtin_cpu_supports("avx2") ? &ripple_kernels_avx2 : NULL;
    case RIPPLE_SIMD_AVX512:
        return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw")
                   ? &ripple_kernels_avx512
                   : NULL;
#elif defined(RIPPLE_HAS_NEON_KERNELS)
    case RIPPLE_SIMD_NEON:
        return &ripple_kernels_neon;
#elif defined(RIPPLE_HAS_WASM_KERNELS)
    case RIPPLE_SIMD_WASM:
        return &ripple_kernels_wasm;
#endif
    default:
        return NULL;
    }
}

const kernel_table *ripple_choose_kernels(ripple_simd simd) {
    if (simd != RIPPLE_SIMD_AUTO) {
        return kernels_if_supported(simd);
    }
    static const ripple_simd FASTEST_FIRST[] = {
        RIPPLE_SIMD_WASM,  RIPPLE_SIMD_NEON, RIPPLE_SIMD_AVX512, RIPPLE_SIMD_AVX2,
        RIPPLE_SIMD_SSSE3, RIPPLE_SIMD_SSE2, RIPPLE_SIMD_SCALAR};
    const kernel_table *best = NULL;
    for (const ripple_simd *set = FASTEST_FIRST; !best; set++) {
        best = kernels_if_supported(*set);
    }
    return best;
}

bool ripple_simd_supported(ripple_simd simd) {
    return ripple_choose_kernels(simd) != NULL;
}
