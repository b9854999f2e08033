/* Allocating and freeing a bitmap's pixels. */
#include "bitmap.h"

#include <stdlib.h>

bool bitmap_resize(ripple_image *image, extent size, problem *why) {
    if (image->pixels && same_extent(bitmap_size(image), size)) {
        return true;
    }
    bitmap_free(image);
    const size_t row_bytes = (size_t)size.width * BYTES_PER_PIXEL;
    uint8_t *const pixels = malloc(row_bytes * (size_t)size.height);
    if (!pixels) {
        return FAIL_NO_MEMORY(why);
    }
    *image = (ripple_image){pixels, size.width, size.height, (ptrdiff_t)row_bytes};
    return true;
}

void bitmap_free(ripple_image *image) {
    free(image->pixels);
    *image = (ripple_image){0};
}
