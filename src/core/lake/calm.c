/* Rough water and flowing water each spread to the patches around, and then fade out. */
#include "core/lake/calm.h"

#include "core/current.h"
#include "core/lake/rows.h"

#include <stdlib.h>

enum {
    PATCHES_PER_HEIGHT = 24,
    LEAST_SIDE = 8,
    SAMPLES = 6,              /* along each side of a patch */
    DETAILS_PER_HEIGHT = 360, /* fine detail is this small, or a pixel */
    DARKEST_FOAM = 110,       /* levels of every colour */
    MOST_FOAM_TINT = 45,      /* levels between them */
    MOST_DETAIL = 32          /* levels, so that one sharp edge counts for little */
};

/* Levels of detail beyond the allowance for what is mirrored: water with this much is calm, or
 * rough. */
static const double CALM_DETAIL = 3;
static const double ROUGH_DETAIL = 8;
static const double MIRRORED_ALLOWANCE = 1.4;
/* Flowing water that runs out to a horizon keeps more of the breeze than a fall does, whose line is
 * this many heights above the picture or more. */
static const double FALL_CALM = 0.2;
static const double RIVER_CALM = 0.4;
static const double FALL_LINE = 0.2;
static const double LEAST_FLOW = 0.004; /* heights a second */

/* Each row of shares has room for a vector on both sides. */
lake_calm ripple_calm_create(water_look *look) {
    lake_calm made = {.side = max_int(look->height / PATCHES_PER_HEIGHT, LEAST_SIDE)};
    made.columns = (look->width - 1) / made.side + 1;
    made.rows = (look->height - 1) / made.side + 1;
    made.patches = ripple_allocate_in(&look->memory, (size_t)made.columns * (size_t)made.rows,
                                      sizeof *made.patches);
    made.shares = allocate_rows(&look->memory, made.rows, made.columns + 3 * WIDEST_VECTOR);
    made.spread = allocate_rows(&look->memory, made.rows, padded_width(look));
    made.is_rough = ripple_allocate_in(&look->memory, (size_t)made.rows, sizeof(bool));
    return made;
}

static calm_patch *patch_at(const lake_calm *calm, int32_t column, int32_t row) {
    return calm->patches + (ptrdiff_t)row * calm->columns + column;
}

/* How far a pixel's green stands out from that on both sides, which lie `gap` pixels away. */
static int32_t standing_out(const water_look *look, ptrdiff_t pixel, ptrdiff_t gap) {
    const uint8_t *const green = (const uint8_t *)(look->picture + pixel) + 1;
    return abs(2 * *green - green[-gap * PIXEL_BYTES] - green[gap * PIXEL_BYTES]);
}

static int32_t detail_at(const water_look *look, ptrdiff_t pixel, ptrdiff_t reach) {
    return min_int(standing_out(look, pixel, reach) +
                       standing_out(look, pixel, reach * look->width),
                   MOST_DETAIL);
}

/* Foam is pale, and waves are level streaks. Any other detail sums to nothing: it may be that of
 * trees that are mirrored from beyond the picture. */
static int32_t roughness_at(const water_look *look, ptrdiff_t pixel, ptrdiff_t reach) {
    const uint8_t *const colour = (const uint8_t *)(look->picture + pixel);
    const int32_t least = min_int(min_int(colour[0], colour[1]), colour[2]);
    const int32_t most = max_int(max_int(colour[0], colour[1]), colour[2]);
    if (least >= DARKEST_FOAM && most - least <= MOST_FOAM_TINT) {
        return detail_at(look, pixel, reach);
    }
    const int32_t streak =
        standing_out(look, pixel, reach * look->width) - standing_out(look, pixel, reach);
    return clamp_int(2 * streak, -MOST_DETAIL, MOST_DETAIL);
}

static bool is_open_water(const water_look *look, ptrdiff_t pixel, ptrdiff_t reach) {
    const uint8_t *const wetness = look->wetness + pixel;
    const ptrdiff_t down = reach * look->width;
    return !look->has_land || (wetness[-reach] & wetness[reach] & wetness[-down] & wetness[down] &
                               *wetness) == UINT8_MAX;
}

static int32_t detail_reach(const water_look *look) {
    return max_int(look->height / DETAILS_PER_HEIGHT, 1);
}

static calm_patch measured(const lake_calm *calm, const water_look *look, int32_t column,
                           int32_t row) {
    const int32_t reach = detail_reach(look);
    const int32_t line = waterline(look);
    const ripple_box open = {reach, max_int(line, 0) + reach, look->width - reach,
                             look->height - reach};
    calm_patch patch = {0};
    for (int32_t i = 0; i < SAMPLES; i++) {
        const int32_t y = (row * SAMPLES + i) * calm->side / SAMPLES;
        const int32_t standing = max_int(2 * line - 1 - y, reach);
        for (int32_t j = 0; j < SAMPLES && y >= open.top && y < open.bottom; j++) {
            const int32_t x = (column * SAMPLES + j) * calm->side / SAMPLES;
            if (x >= open.left && x < open.right &&
                is_open_water(look, pixel_index(look, x, y), reach)) {
                patch.samples++;
                patch.detail += roughness_at(look, pixel_index(look, x, y), reach);
                patch.mirrored += standing + reach < line
                                      ? detail_at(look, pixel_index(look, x, standing), reach)
                                      : 0;
            }
        }
    }
    return patch;
}

static bool flows_in(const lake_calm *calm, const water_look *look, const ripple_current *current,
                     int32_t column, int32_t row) {
    for (int32_t i = 0; current->velocities && i < 4; i++) {
        double velocity[2];
        current_at(current, (column + 0.25 + 0.5 * (i & 1)) * calm->side / look->width,
                   (row + 0.25 + 0.5 * (i >> 1)) * calm->side / look->height, velocity);
        if (fabs(velocity[0]) + fabs(velocity[1]) >= LEAST_FLOW) {
            return true;
        }
    }
    return false;
}

/* A reflection is seldom exactly under the line from what it mirrors, so the most detailed of the
 * patches around counts. */
static int16_t calm_share(const lake_calm *calm, const water_look *look, int32_t column,
                          int32_t row) {
    calm_patch sum = {0};
    double mirrored = 0;
    for (int32_t y = max_int(row - 1, 0); y <= min_int(row + 1, calm->rows - 1); y++) {
        for (int32_t x = max_int(column - 1, 0); x <= min_int(column + 1, calm->columns - 1); x++) {
            const calm_patch *const patch = patch_at(calm, x, y);
            sum.samples += patch->samples;
            sum.detail += patch->detail;
            sum.flows |= patch->flows;
            mirrored = clamp_real((double)patch->mirrored / max_int(patch->samples, 1), mirrored,
                                  MOST_DETAIL);
        }
    }
    const double excess =
        (double)sum.detail / max_int(sum.samples, 1) - MIRRORED_ALLOWANCE * mirrored;
    const double roughness =
        clamp_real((excess - CALM_DETAIL) / (ROUGH_DETAIL - CALM_DETAIL), 0, 1);
    const double level = clamp_real(1 + look->options[RIPPLE_WATER_HORIZON] / FALL_LINE, 0, 1);
    return to_q15(sum.flows ? FALL_CALM + level * (RIVER_CALM - FALL_CALM) : 1 - roughness / 2);
}

/* Returns the columns of pixels that have changed. */
static ripple_box judge_row(const lake_calm *calm, const water_look *look, int32_t row) {
    int16_t *const shares = row_in(calm->shares, row) + WIDEST_VECTOR;
    ripple_box changed = {0};
    calm->is_rough[row] = false;
    for (int32_t column = 0; column < calm->columns; column++) {
        const int16_t share =
            (int16_t)(floods(look) ? INT16_MAX : calm_share(calm, look, column, row));
        if (share != shares[column]) {
            changed = box_union(changed, (ripple_box){(column - 1) * calm->side - 1, 0,
                                                      (column + 2) * calm->side + 1, look->height});
        }
        shares[column] = share;
        calm->is_rough[row] |= share < INT16_MAX;
    }
    shares[-1] = shares[0];
    shares[calm->columns] = shares[calm->columns - 1];
    if (!box_is_empty(changed)) {
        const stretch across = stretch_from(0.5 / calm->side, 1.0 / calm->side, calm->columns);
        look->kernels->spread_rows((row_set){row_in(calm->spread, row), 0}, (row_set){shares, 0}, 1,
                                   &across, padded_width(look));
    }
    return changed;
}

ripple_box ripple_update_calm(const lake_calm *calm, const water_look *look,
                              const ripple_current *current, ripple_box changed) {
    changed = box_grown(changed, detail_reach(look));
    for (int32_t row = 0; !floods(look) && row < calm->rows; row++) {
        for (int32_t column = 0; column < calm->columns; column++) {
            calm_patch *const patch = patch_at(calm, column, row);
            if ((column + 1) * calm->side > changed.left && column * calm->side < changed.right) {
                *patch = measured(calm, look, column, row);
            }
            patch->flows = flows_in(calm, look, current, column, row);
        }
    }
    ripple_box judged = {0};
    for (int32_t row = 0; row < calm->rows; row++) {
        judged = box_union(judged, judge_row(calm, look, row));
    }
    return box_within(judged, whole_picture(look));
}

blended_rows ripple_calm_row(const lake_calm *calm, int32_t y) {
    const int32_t past_middle = max_int(y - calm->side / 2, 0);
    const int32_t above = past_middle / calm->side;
    const int32_t below = min_int(above + 1, calm->rows - 1);
    if (!calm->is_rough[above] && !calm->is_rough[below]) {
        return (blended_rows){0};
    }
    return (blended_rows){row_in(calm->spread, above), row_in(calm->spread, below),
                          to_q15((double)(past_middle % calm->side) / calm->side)};
}
