/* Checks on the caller's sizes and images. */
#ifndef CORE_CHECKS_H
#define CORE_CHECKS_H

#include "ripple/base.h"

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

#endif
