/* The library's own copy of a picture. */
#ifndef CORE_LOOK_PICTURE_H
#define CORE_LOOK_PICTURE_H

#include "core/checks.h"
#include "core/exact.h"
#include "core/kernels/kernels.h"
#include "core/pixels.h"

enum {
    TILE_PIXELS = 64 /* calm water and land are recognised in runs of a row this long */
};

typedef struct stored_picture {
    const kernel_table *kernels;
    int32_t width, height;
    uint32_t *pixels;   /* as B, G, R, A, with no gap between rows */
    ripple_pixels kind; /* of the caller's images */
} stored_picture;

static inline uint32_t *picture_at(const stored_picture *picture, int32_t x, int32_t y) {
    return picture->pixels + (ptrdiff_t)y * picture->width + x;
}

static inline ripple_box whole_picture(const stored_picture *picture) {
    return (ripple_box){0, 0, picture->width, picture->height};
}

/* The width in whole tiles, and so in whole vectors. */
static inline int32_t padded_width(const stored_picture *picture) {
    return round_up(picture->width, TILE_PIXELS);
}

/* Where a position lies in a row or a column that is mirrored outward at both ends. */
static inline int32_t mirrored(int32_t position, int32_t length) {
    const int32_t folded = (position < 0 ? -1 - position : position) % (2 * length);
    return folded < length ? folded : 2 * length - 1 - folded;
}

/* Copies a box from the caller's image of the same size. */
static inline void copy_into_picture(const stored_picture *picture, const ripple_image *from,
                                     ripple_box box) {
    const int32_t count = box.right - box.left;
    for (int32_t y = box.top; y < box.bottom && count > 0; y++) {
        const uint8_t *const in = image_row(from, y) + (ptrdiff_t)box.left * PIXEL_BYTES;
        if (is_red_first(picture->kind)) {
            picture->kernels->swap_row(picture_at(picture, box.left, y), in, count);
        } else {
            memcpy(picture_at(picture, box.left, y), in, (size_t)count * PIXEL_BYTES);
        }
    }
}

/* Reads the pixels that were already copied as being of another kind. */
static inline void set_picture_kind(stored_picture *picture, ripple_pixels kind) {
    if (is_red_first(kind) != is_red_first(picture->kind)) {
        picture->kernels->swap_row(picture->pixels, (const uint8_t *)picture->pixels,
                                   picture->width * picture->height);
    }
    picture->kind = kind;
}

/* Turns a row that has been drawn into the caller's kind of pixels. */
static inline void finish_drawn_row(const stored_picture *picture, uint8_t *row, int32_t y) {
    if (picture->kind != RIPPLE_PIXELS_BGRX) {
        picture->kernels->finish_row(row, picture_at(picture, 0, y), picture->width,
                                     is_red_first(picture->kind));
    }
}

#endif
