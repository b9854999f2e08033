/* Images that own their pixels, with no gap between rows. */
#ifndef COMMON_BITMAP_H
#define COMMON_BITMAP_H

#include "geometry.h"
#include "problem.h"

#include <ripple/base.h>

/* The order of a pixel's bytes. */
enum {
    BLUE,
    GREEN,
    RED,
    ALPHA,
    BYTES_PER_PIXEL
};

/* Gives an empty or owned image this size. A change of size leaves the pixels undefined, and a
 * failure leaves the image empty. */
bool bitmap_resize(ripple_image *image, extent size, problem *why);
/* Frees the pixels and leaves the image empty. */
void bitmap_free(ripple_image *image);

static inline uint8_t *bitmap_at(const ripple_image *image, int32_t x, int32_t y) {
    return image->pixels + y * image->pitch + (ptrdiff_t)x * BYTES_PER_PIXEL;
}

static inline extent box_extent(ripple_box area) {
    return (extent){area.right - area.left, area.bottom - area.top};
}

static inline extent bitmap_size(const ripple_image *image) {
    return (extent){image->width, image->height};
}

#endif
