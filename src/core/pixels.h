/* The caller's images. The looks work in B, G, R and write an alpha of 255; any other kind of pixel
 * is converted as a picture comes in, and as each row of a frame goes out. */
#ifndef CORE_PIXELS_H
#define CORE_PIXELS_H

#include "ripple/base.h"

#include <string.h>

enum {
    PIXEL_BYTES = 4
};

static inline bool size_is_valid(int32_t width, int32_t height) {
    return width >= 1 && width <= RIPPLE_MAX_SIDE && height >= 1 && height <= RIPPLE_MAX_SIDE;
}

static inline bool image_is_valid(const ripple_image *image) {
    if (!image || !image->pixels || !size_is_valid(image->width, image->height)) {
        return false;
    }
    const ptrdiff_t row_bytes = (ptrdiff_t)image->width * PIXEL_BYTES;
    return image->pitch >= row_bytes || image->pitch <= -row_bytes;
}

static inline bool image_has_size(const ripple_image *image, int32_t width, int32_t height) {
    return image_is_valid(image) && image->width == width && image->height == height;
}

static inline uint8_t *image_row(const ripple_image *image, int32_t y) {
    return image->pixels + y * image->pitch;
}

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

/* Widens by repeating the top bits, so that white stays white. */
static inline void store_rgb565(uint8_t *out, uint32_t pixel) {
    const uint32_t blue = pixel & 31;
    const uint32_t green = pixel >> 5 & 63;
    const uint32_t red = pixel >> 11;
    out[0] = (uint8_t)(blue << 3 | blue >> 2);
    out[1] = (uint8_t)(green << 2 | green >> 4);
    out[2] = (uint8_t)(red << 3 | red >> 2);
    out[3] = UINT8_MAX;
}

#endif
