/* What every part of libripple shares: the version, statuses, instruction sets and images. */
#ifndef RIPPLE_BASE_H
#define RIPPLE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define RIPPLE_VERSION_MAJOR 2
#define RIPPLE_VERSION_MINOR 0
#define RIPPLE_VERSION_PATCH 0

/* The longest side of a field, in cells, and of an image, in pixels. */
#define RIPPLE_MAX_SIDE 8192

#if defined(_WIN32) && defined(RIPPLE_BUILDING_SHARED)
#define RIPPLE_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define RIPPLE_API __attribute__((visibility("default")))
#else
#define RIPPLE_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* A function that fails changes nothing. Later versions may add statuses. */
typedef enum ripple_status {
    RIPPLE_OK = 0,
    RIPPLE_BAD_ARGUMENT = 1,
    RIPPLE_NO_MEMORY = 2,
    RIPPLE_UNSUPPORTED = 3 /* this processor lacks the instruction set */
} ripple_status;

/* The choice changes the speed and never the result. */
typedef enum ripple_simd {
    RIPPLE_SIMD_AUTO = 0, /* the fastest that this processor has */
    RIPPLE_SIMD_SCALAR = 1,
    RIPPLE_SIMD_SSE2 = 2,
    RIPPLE_SIMD_AVX2 = 3,
    RIPPLE_SIMD_AVX512 = 4,
    RIPPLE_SIMD_NEON = 5,
    RIPPLE_SIMD_SSSE3 = 6,
    RIPPLE_SIMD_WASM = 7 /* WebAssembly's SIMD128 */
} ripple_simd;

/* The order of a pixel's 4 bytes. A kept alpha is the picture's at the same pixel, and is not
 * premultiplied. */
typedef enum ripple_pixels {
    RIPPLE_PIXELS_BGRX = 0, /* what a look starts with: alpha is ignored, and written as 255 */
    RIPPLE_PIXELS_BGRA = 1, /* alpha is kept */
    RIPPLE_PIXELS_RGBA = 2  /* alpha is kept */
} ripple_pixels;

/* The caller's pixels, with any alignment. The library keeps no pointer to them after a call. */
typedef struct ripple_image {
    uint8_t *pixels; /* the top left pixel */
    int32_t width, height;
    ptrdiff_t pitch; /* bytes from a row to the one below; negative for a bottom-up image */
} ripple_image;

/* Some of an image's pixels. `right` and `bottom` are one past the last. */
typedef struct ripple_box {
    int32_t left, top, right, bottom;
} ripple_box;

/* A steady current, as a grid stretched over a picture or a field: node (0, 0) at its top left
 * corner, the last at its bottom right. Each node has two floats, right and down, in heights of the
 * picture or the field a second. */
typedef struct ripple_current {
    const float *velocities; /* row after row */
    int32_t columns, rows;   /* 1 to RIPPLE_MAX_SIDE */
} ripple_current;

/* The surface at one point. The normal has length 1, with y up. */
typedef struct ripple_sample {
    float height;
    float normal[3];
} ripple_sample;

/* The version of the library that is linked, such as "2.0.0". */
RIPPLE_API const char *ripple_version(void);

/* A few English words for a status. Never NULL. */
RIPPLE_API const char *ripple_status_text(ripple_status status);

/* Whether this build can run an instruction set on this processor. */
RIPPLE_API bool ripple_simd_supported(ripple_simd simd);

#ifdef __cplusplus
}
#endif

#endif
