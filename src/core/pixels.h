/* The caller's kind of pixels. The looks work in B, G, R and write an alpha of 255; any other kind
 * is converted as a picture comes in, and as each row of a frame goes out. */
#ifndef CORE_PIXELS_H
#define CORE_PIXELS_H

#include "ripple/base.h"

#include <string.h>

static inline bool pixels_are_valid(ripple_pixels pixels) {
    return (uint32_t)pixels <= RIPPLE_PIXELS_RGBA;
}

static inline bool is_red_first(ripple_pixels pixels) {
    return pixels == RIPPLE_PIXELS_RGBA;
}

/* Four bytes as one word, whatever their alignment and the processor's byte order. */
static inline uint32_t load_pixel(const uint8_t *bytes) {
    uint32_t pixel;
    memcpy(&pixel, bytes, sizeof pixel);
    return pixel;
}

static inline uint32_t with_red_and_blue_swapped(uint32_t pixel) {
    const uint32_t both = pixel & load_pixel((const uint8_t[]){UINT8_MAX, 0, UINT8_MAX, 0});
    return (pixel ^ both) | both << 16 | both >> 16;
}

static inline uint32_t with_alpha_of(uint32_t pixel, uint32_t other) {
    const uint32_t alpha = load_pixel((const uint8_t[]){0, 0, 0, UINT8_MAX});
    return (pixel & ~alpha) | (other & alpha);
}

#endif
