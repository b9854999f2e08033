/* Heights are blended between steps and cells, and only then made grey, so edges stay sharp. */
#include "contrast.h"

#include "common/numbers.h"
#include "core/box.h"
#include "view/sand.h"

#include <string.h>

static const uint8_t LAND[3] = {214, 104, 28}; /* B, G, R */
static const float MID_GREY = 136;             /* so that sand still shows in a trough */

static void lay_land(uint8_t *pixel, const uint8_t *wet, size_t count) {
    for (size_t i = 0; i < count; i++, pixel += BYTES_PER_PIXEL) {
        if (wet[i] < UINT8_MAX) {
            pixel[3] = wet[i];
            for (int32_t c = 0; c < 3; c++) {
                pixel[c] = (uint8_t)(LAND[c] + (pixel[c] - LAND[c]) * pixel[3] / UINT8_MAX);
            }
        }
    }
}

/* Lays again whatever has changed. */
static bool lay_ground(contrast *look, const world *sim, extent size, problem *why) {
    const crop shown = projection_shown(&sim->map, IN_VIEW, IN_STAGE);
    const bool fits = same_extent(size, bitmap_size(&look->ground));
    if (!ground_cover_update(&look->land, sim, &sim->shore.shown, shown, size, why) ||
        !ground_cover_update(&look->depths, sim, ground_depth(sim), shown, size, why) ||
        !(fits || bitmap_resize(&look->ground, size, why))) {
        bitmap_free(&look->ground);
        return false;
    }
    const ripple_box part = fits ? box_union(look->land.changed, look->depths.changed)
                                 : (ripple_box){0, 0, size.width, size.height};
    const size_t count = (size_t)larger(part.right - part.left, 0);
    for (int32_t y = part.top; y < part.bottom; y++) {
        uint8_t *const pixels =
            memset(bitmap_at(&look->ground, part.left, y), UINT8_MAX, count * BYTES_PER_PIXEL);
        sand_lay_part(&look->depths.seen, (ripple_box){part.left, y, part.right, y + 1},
                      &look->ground);
        if (look->land.seen.levels) {
            lay_land(pixels, look->land.seen.levels + (ptrdiff_t)y * size.width + part.left, count);
        }
    }
    return true;
}

/* Interpolates between two rows of cells. `out` has room for one more, which is set to 0. */
static void blend_rows(const displacement *heights, double down, float *restrict out) {
    const extent cells = heights->size;
    const double row = clamped(down - 0.5, 0, cells.height - 1);
    const float *const top = heights->cells + (ptrdiff_t)row * cells.width;
    const float *const bottom = row < cells.height - 1 ? top + cells.width : top;
    const float past = (float)(row - floor(row));
    for (int32_t x = 0; x < cells.width; x++) {
        out[x] = top[x] + past * (bottom[x] - top[x]);
    }
    out[cells.width] = 0;
}

static void draw_row(const contrast *look, const world *sim, int32_t y, uint8_t *restrict out) {
    const extent size = bitmap_size(&look->ground);
    const double down = (y + 0.5) / size.height;
    const point left = project(&sim->map, IN_VIEW, IN_CELLS, (point){0, down});
    const double rate =
        (project(&sim->map, IN_VIEW, IN_CELLS, (point){1, down}).x - left.x) / size.width;
    float cells[RIPPLE_MAX_SIDE + 1];
    float heights[RIPPLE_MAX_SIDE];
    blend_rows(&look->heights, left.y, cells);
    const int64_t last = (int64_t)(sim->map.cells.width - 1) << 32;
    const int64_t stride = (int64_t)(rate * 0x1p32);
    int64_t place = (int64_t)((left.x + rate / 2 - 0.5) * 0x1p32);
    for (int32_t x = 0; x < size.width; x++, place += stride) {
        const int64_t within = place < 0 ? 0 : (place < last ? place : last);
        const float *const near = cells + (within >> 32);
        heights[x] = near[0] + (float)(within >> 16 & UINT16_MAX) * 0x1p-16F * (near[1] - near[0]);
    }
    const uint8_t *restrict const ground = bitmap_at(&look->ground, 0, y);
    for (ptrdiff_t x = 0; x < size.width; x++) {
        const float lightness = heights[x] / sqrtf(1 + heights[x] * heights[x]);
        const int32_t shade = UINT8_MAX - (int32_t)(MID_GREY + (UINT8_MAX - MID_GREY) * lightness);
        const int32_t light = 256 - (shade * ground[4 * x + 3] >> 8);
        for (ptrdiff_t c = 0; c < 3; c++) {
            out[4 * x + c] = (uint8_t)(ground[4 * x + c] * light >> 8);
        }
        out[4 * x + 3] = UINT8_MAX;
    }
}

typedef struct bands {
    const contrast *look;
    const world *sim;
    const ripple_image *target;
    int32_t count;
} bands;

static void draw_band(void *frame, int32_t worker) {
    const bands *const all = frame;
    const int32_t rows = all->target->height;
    for (int32_t y = rows * worker / all->count; y < rows * (worker + 1) / all->count; y++) {
        draw_row(all->look, all->sim, y, bitmap_at(all->target, 0, y));
    }
}

bool contrast_draw(contrast *look, const world *sim, const ripple_image *target, workers *threads,
                   problem *why) {
    if (!lay_ground(look, sim, bitmap_size(target), why) ||
        !displacement_fill(&look->heights, sim, why)) {
        return false;
    }
    const int32_t count = workers_count(threads);
    workers_run(threads, count, draw_band, &(bands){look, sim, target, count});
    return true;
}

void contrast_free(contrast *look) {
    bitmap_free(&look->ground);
    mask_free(&look->land.seen);
    mask_free(&look->depths.seen);
    displacement_free(&look->heights);
}
