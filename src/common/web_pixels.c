/* Four pixels at a time. */
#include "web_pixels.h"

#include <string.h>

void swap_red_and_blue(const ripple_image *from, const ripple_image *to) {
    typedef uint8_t four_pixels __attribute__((vector_size(16), aligned(1)));
    const size_t size = (size_t)(from->pitch * from->height);
    const uint8_t *const source = from->pixels;
    uint8_t *const target = to->pixels;
    size_t at = 0;
    for (; at + sizeof(four_pixels) <= size; at += sizeof(four_pixels)) {
        const four_pixels each = *(const four_pixels *)(source + at);
        *(four_pixels *)(target + at) = __builtin_shufflevector(each, each, 2, 1, 0, 3, 6, 5, 4, 7,
                                                                10, 9, 8, 11, 14, 13, 12, 15);
    }
    for (; at < size; at += BYTES_PER_PIXEL) {
        const uint8_t pixel[] = {source[at + 2], source[at + 1], source[at], source[at + 3]};
        memcpy(target + at, pixel, sizeof pixel);
    }
}
