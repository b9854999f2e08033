/* The step and the classic look as plain loops that share nothing with the library: what the tests
 * compare it with, and what the benchmarks time it against. */
#ifndef SUPPORT_RULE_H
#define SUPPORT_RULE_H

#include <stddef.h>
#include <stdint.h>

enum {
    RULE_LIMIT = 8191
};

static inline int32_t rule_clamp(int32_t value, int32_t low, int32_t high) {
    const int32_t raised = value < low ? low : value;
    return raised > high ? high : raised;
}

/* The caller then swaps the buffers. */
static inline void rule_step(const int16_t *restrict now, int16_t *restrict before, int32_t columns,
                             int32_t rows, int32_t damping) {
    for (int32_t y = 1; y < rows - 1; y++) {
        for (int32_t x = 1; x < columns - 1; x++) {
            const int32_t here = y * columns + x;
            int32_t v =
                ((now[here - 1] + now[here + 1] + now[here - columns] + now[here + columns]) >> 1) -
                before[here];
            v -= v >> damping;
            before[here] = (int16_t)rule_clamp(v, -RULE_LIMIT, RULE_LIMIT);
        }
    }
}

/* From bytes B, G, R to RGB565. */
static inline uint16_t rule_pack(const uint8_t *pixel) {
    return (uint16_t)(pixel[2] / 8 * 2048 + pixel[1] / 4 * 32 + pixel[0] / 8);
}

/* Writes B, G, R, A with no gap between rows. A channel is widened by repeating its top bits. */
static inline void rule_classic(const int16_t *restrict now, const uint16_t *restrict picture,
                                int32_t columns, int32_t rows, uint8_t *restrict out) {
    for (int32_t y = 0; y < rows; y++) {
        for (int32_t x = 0; x < columns; x++, out += 4) {
            const int32_t here = y * columns + x;
            int32_t xoff = 0;
            int32_t yoff = 0;
            if (x > 0 && x < columns - 1 && y > 0 && y < rows - 1) {
                xoff = now[here - 1] - now[here + 1];
                yoff = now[here - columns] - now[here + columns];
            }
            const int32_t pixel = picture[rule_clamp(y + yoff, 0, rows - 1) * columns +
                                          rule_clamp(x + xoff, 0, columns - 1)];
            const int32_t blue = rule_clamp((pixel & 31) + xoff, 0, 31);
            const int32_t green = pixel >> 5 & 63;
            const int32_t red = pixel >> 11;
            out[0] = (uint8_t)(blue << 3 | blue >> 2);
            out[1] = (uint8_t)(green << 2 | green >> 4);
            out[2] = (uint8_t)(red << 3 | red >> 2);
            out[3] = 255;
        }
    }
}

#endif
