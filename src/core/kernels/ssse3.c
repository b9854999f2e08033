/* SSSE3. */
#include "core/kernels/kernels.h"

#include <tmmintrin.h>

typedef __m128i vec;
#define LANES 8
#define X86(name) _mm_##name
#include "core/kernels/x86.h"

#include "core/kernels/vector.h"

const kernel_table ripple_kernels_ssse3 = EVERY_KERNEL;
