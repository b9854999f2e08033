/* Freedom grows evenly with the distance from land: along the row, then down, then up. */
#include "core/lake/freedom.h"

#include "core/look/box.h"

/* Shares of the height over which water comes to move freely. A reflection hangs below its land. */
static const double FREE_BELOW_LAND = 0.045;
static const double FREE_ABOVE_LAND = 0.008;

static int32_t step_over(double pixels) {
    return (int32_t)(INT16_MAX / fmax(pixels, 1));
}

static void limit_by_row(int16_t *restrict row, const int16_t *restrict other, int32_t step,
                         ripple_box box) {
    for (int32_t x = box.left; x < box.right; x++) {
        row[x] = (int16_t)min_int(row[x], other[x] + step);
    }
}

/* No look-up goes further sideways than its pixel is from the land in its row. Land outside the
 * columns that are read is too far off to matter. */
static void plan_row(int16_t *row, const uint8_t *wetness, int32_t step, ripple_box read,
                     ripple_box written) {
    for (int32_t x = written.left; x < written.right; x++) {
        row[x] = wetness[x] ? INT16_MAX : 0;
    }
    /* Each stretch of water slopes up from the land at its two ends. */
    for (int32_t x = read.left + 1; x < read.right; x++) {
        if ((wetness[x] == 0) == (wetness[x - 1] == 0)) {
            continue;
        }
        const int32_t way = wetness[x] ? 1 : -1;
        int32_t at = wetness[x] ? x : x - 1;
        for (int32_t share = 0;
             share < INT16_MAX && at >= read.left && at < read.right && wetness[at];
             share += step, at += way) {
            if (at >= written.left && at < written.right) {
                row[at] = (int16_t)min_int(row[at], share);
            }
        }
    }
}

ripple_box ripple_plan_freedom(int16_t *freedom, const lake_view *view, ripple_box changed) {
    const look *const shared = view->shared;
    const stored_picture *const picture = &shared->picture;
    const ripple_box water = {0, first_water_row(view), picture->width, picture->height};
    const int32_t step = step_over(sideways_reach(shared) + 1);
    const int32_t reach = INT16_MAX / step + 2;
    const ripple_box written = box_within(
        (ripple_box){changed.left - reach, 0, changed.right + reach, picture->height}, water);
    const ripple_box read = box_within(box_grown(written, reach), water);
    for (int32_t y = water.top; y < water.bottom; y++) {
        int16_t *const row = freedom_row(freedom, shared, y);
        plan_row(row, wetness_row(&shared->land, picture, y), step, read, written);
        if (y > water.top) {
            limit_by_row(row, freedom_row(freedom, shared, y - 1),
                         step_over(FREE_BELOW_LAND * picture->height), written);
        }
    }
    for (int32_t y = water.bottom - 2; y >= water.top; y--) {
        limit_by_row(freedom_row(freedom, shared, y), freedom_row(freedom, shared, y + 1),
                     step_over(FREE_ABOVE_LAND * picture->height), written);
    }
    return written;
}
