/* The slower the waves, the more sand. A step in depth has a dark edge. All in integers. */
#include "sand.h"

#include "common/numbers.h"
#include "sim/ground.h"

#include <stdlib.h>

static const int32_t SAND[3] = {120, 222, 255}; /* B, G, R */

enum {
    FULL = UINT8_MAX,
    HALF_SAND = 50, /* the loss of speed, in levels, at which sand is half of what shows */
    EDGE_DARKNESS = 2
};

int64_t sand_state(const world *sim) {
    return ground_depth(sim)->levels ? sim->shore.depths_painted : 0;
}

/* Sand is half its own colour, and half lit by the picture. A level becomes a multiple of itself
 * and a constant, in 256ths. */
static void lay_run(uint8_t *restrict pixels, ptrdiff_t count, int32_t loss, int32_t step) {
    const int64_t share = loss * (FULL + HALF_SAND) / (loss + HALF_SAND);
    const int64_t light = (int64_t)larger(FULL - EDGE_DARKNESS * step, FULL / 3) << 8;
    const int64_t whole = (int64_t)2 * FULL * FULL * FULL;
    uint16_t kept[BYTES_PER_PIXEL] = {[3] = 1 << 8};
    uint16_t added[BYTES_PER_PIXEL] = {0};
    for (int32_t c = 0; c < 3; c++) {
        kept[c] = (uint16_t)(((FULL - share) * 2 * FULL + SAND[c] * share) * light / whole);
        added[c] = (uint16_t)(SAND[c] * share * FULL * light / whole);
    }
    for (ptrdiff_t i = 0; i < count * BYTES_PER_PIXEL; i += BYTES_PER_PIXEL) {
        for (ptrdiff_t c = 0; c < BYTES_PER_PIXEL; c++) {
            pixels[i + c] = (uint8_t)((uint16_t)(pixels[i + c] * kept[c] + added[c]) >> 8);
        }
    }
}

static int32_t step_at(const uint8_t *depths, const uint8_t *above, int32_t x) {
    return abs(depths[x] - above[x]) + abs(depths[x] - depths[x - (x > 0)]);
}

/* Level ground goes in runs. */
static void lay_row(uint8_t *restrict pixels, const uint8_t *depths, const uint8_t *above,
                    int32_t left, int32_t right) {
    for (int32_t x = left, end; x < right; x = end) {
        const int32_t step = step_at(depths, above, x);
        end = x + 1;
        while (step == 0 && end < right && depths[end] == depths[x] && above[end] == depths[x]) {
            end++;
        }
        if (depths[x] < FULL || step > 0) {
            lay_run(pixels + (ptrdiff_t)x * BYTES_PER_PIXEL, end - x, FULL - depths[x], step);
        }
    }
}

void sand_lay_part(const mask *depths, ripple_box part, const ripple_image *picture) {
    for (int32_t y = part.top; depths->levels && y < part.bottom; y++) {
        const uint8_t *const row = depths->levels + (ptrdiff_t)y * picture->width;
        lay_row(bitmap_at(picture, 0, y), row, y > 0 ? row - picture->width : row, part.left,
                part.right);
    }
}

bool sand_lay_over(const world *sim, crop shown, const ripple_image *picture, problem *why) {
    ground_cover depths = {0};
    const bool done =
        ground_cover_update(&depths, sim, ground_depth(sim), shown, bitmap_size(picture), why);
    sand_lay_part(&depths.seen, depths.changed, picture);
    mask_free(&depths.seen);
    return done;
}
