/* SSSE3: SSE2, with single instructions for its four slowest operations. */
#define HAS_SSSE3
#include "core/kernels/sse2.c" /* NOLINT(bugprone-suspicious-include) */
