/* Heights are blended between steps and cells, and only then made grey, so edges stay sharp. */
#include "contrast.h"

#include "common/numbers.h"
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

static bool lay_ground(contrast *look, const world *sim, extent size, problem *why) {
    const ripple_image *const ground = &look->ground;
    const crop shown = projection_shown(&sim->map, IN_VIEW, IN_STAGE);
    mask wet = {0};
    if (!bitmap_resize(&look->ground, size, why)) {
        return false;
    }
    memset(ground->pixels, UINT8_MAX, (size_t)(ground->pitch * ground->height));
    if (!sand_lay_over(sim, shown, ground, why) ||
        (sim->shore.shown.levels && !mask_create(&wet, size, why))) {
        bitmap_free(&look->ground);
        return false;
    }
    if (wet.levels) {
        mask_cover(&sim->shore.shown, shown, size, wet.levels);
        lay_land(ground->pixels, wet.levels, mask_bytes(&wet));
    }
    mask_free(&wet);
    look->shores_laid = sim->shores_laid;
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
    const extent size = bitmap_size(target);
    const bool is_laid =
        same_extent(size, bitmap_size(&look->ground)) && look->shores_laid == sim->shores_laid;
    if (!(is_laid || lay_ground(look, sim, size, why)) ||
        !displacement_fill(&look->heights, sim, why)) {
        return false;
    }
    const int32_t count = workers_count(threads);
    workers_run(threads, count, draw_band, &(bands){look, sim, target, count});
    return true;
}

void contrast_free(contrast *look) {
    bitmap_free(&look->ground);
    displacement_free(&look->heights);
}
