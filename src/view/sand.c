/* The slower the waves, the more sand. A step in depth has a dark edge. All in integers. */
#include "sand.h"

#include "common/numbers.h"
#include "sim/stage.h"

#include <stdlib.h>

static const int32_t SAND[3] = {120, 222, 255}; /* B, G, R */

enum {
    FULL = UINT8_MAX,
    HALF_SAND = 50, /* the loss of speed, in levels, at which sand is half of what shows */
    EDGE_DARKNESS = 2
};

int64_t sand_state(const world *sim) {
    return stage_depth(sim)->levels ? sim->shore.depths_painted : 0;
}

static void lay_row(uint8_t *pixel, const uint8_t *depths, const uint8_t *above, int32_t width) {
    for (int32_t x = 0; x < width; x++, pixel += BYTES_PER_PIXEL) {
        const int32_t step = abs(depths[x] - above[x]) + abs(depths[x] - depths[x - (x > 0)]);
        const int32_t loss = FULL - depths[x];
        if (loss == 0 && step == 0) {
            continue;
        }
        const int32_t share = loss * (FULL + HALF_SAND) / (loss + HALF_SAND);
        const int32_t light = larger(FULL - EDGE_DARKNESS * step, FULL / 3);
        for (int32_t c = 0; c < 3; c++) {
            const int32_t sand = SAND[c] * (FULL + pixel[c]) / (2 * FULL);
            pixel[c] = (uint8_t)((pixel[c] * (FULL - share) + sand * share) / FULL * light / FULL);
        }
    }
}

bool sand_lay_over(const world *sim, crop shown, const ripple_image *picture, problem *why) {
    mask depths;
    if (sand_state(sim) == 0) {
        return true;
    }
    if (!mask_create(&depths, bitmap_size(picture), why)) {
        return false;
    }
    mask_cover(stage_depth(sim), shown, depths.size, depths.levels);
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *const row = depths.levels + (ptrdiff_t)y * picture->width;
        lay_row(bitmap_at(picture, 0, y), row, y > 0 ? row - picture->width : row, picture->width);
    }
    mask_free(&depths);
    return true;
}
