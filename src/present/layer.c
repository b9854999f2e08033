/* Most of a sheet is clear or of one colour, so it is blended in runs. */
#include "layer.h"

#include "common/numbers.h"

#include <string.h>

enum {
    RUN_PIXELS = 32
};

/* The opacity is in 256ths. */
static inline void blend_run(uint8_t *restrict pixels, ptrdiff_t count, const uint8_t *ink,
                             int32_t opacity) {
    const uint16_t share = (uint16_t)((ink[3] + (ink[3] >> 7)) * opacity >> 8);
    const uint16_t kept = (uint16_t)(256 - share);
    const uint16_t added[BYTES_PER_PIXEL] = {
        (uint16_t)(ink[0] * share + 128), (uint16_t)(ink[1] * share + 128),
        (uint16_t)(ink[2] * share + 128), (uint16_t)(UINT8_MAX * share + 128)};
    for (ptrdiff_t i = 0; share > 0 && i < count * BYTES_PER_PIXEL; i += BYTES_PER_PIXEL) {
        for (ptrdiff_t c = 0; c < BYTES_PER_PIXEL; c++) {
            pixels[i + c] = (uint8_t)((uint16_t)(pixels[i + c] * kept + added[c]) >> 8);
        }
    }
}

static void blend_row(uint8_t *pixels, const uint8_t *inks, ptrdiff_t count, int32_t opacity) {
    for (ptrdiff_t x = 0; x < count;) {
        const uint8_t *const ink = inks + x * BYTES_PER_PIXEL;
        const ptrdiff_t end = x + RUN_PIXELS;
        if (end <= count &&
            memcmp(ink, ink + BYTES_PER_PIXEL, (size_t)(RUN_PIXELS - 1) * BYTES_PER_PIXEL) == 0) {
            blend_run(pixels + x * BYTES_PER_PIXEL, RUN_PIXELS, ink, opacity);
            x = end;
        }
        for (; x < end && x < count; x++) {
            blend_run(pixels + x * BYTES_PER_PIXEL, 1, inks + x * BYTES_PER_PIXEL, opacity);
        }
    }
}

void layer_blend(const layer *top, const ripple_image *frame) {
    const int32_t left = larger(top->x, 0);
    const int32_t right = smaller(top->x + top->sheet.width, frame->width);
    const int32_t bottom = smaller(top->y + top->sheet.height, frame->height);
    for (int32_t y = larger(top->y, 0); y < bottom && left < right; y++) {
        const uint8_t *const inks = bitmap_at(&top->sheet, left - top->x, y - top->y);
        if (top->is_opaque) {
            memcpy(bitmap_at(frame, left, y), inks, (size_t)(right - left) * BYTES_PER_PIXEL);
        } else {
            blend_row(bitmap_at(frame, left, y), inks, right - left, rounded(top->opacity * 256));
        }
    }
}

bool layers_show(const layer *layers) {
    bool any = false;
    for (layer_id id = 0; id < LAYER_COUNT; id++) {
        any |= layers[id].opacity > 0;
    }
    return any;
}
