/* The shore in the water look: a soft edge, and slopes that level off before they reach land. */
#include "core/memory.h"
#include "core/pond/water.h"

#include <string.h>

static const int32_t EDGE_PIXELS_PER_SIDE =
    270; /* the edge's radius is this share of the shorter side */

void ripple_shoreline_destroy(shoreline *shore) {
    ripple_release(shore->wetness);
    ripple_release(shore->tiles);
    ripple_release(shore->distances);
    ripple_release(shore->slope_shares);
    *shore = (shoreline){0};
}

/* Adds a row to the sums down each column, or with a sign of -1 takes it away. */
static void add_row(int32_t *restrict sums, const uint8_t *restrict row, int32_t width,
                    int32_t sign) {
    for (int32_t x = 0; x < width; x++) {
        sums[x] += sign * row[x];
    }
}

/* Sums those over a sliding window. */
static void slide(int32_t *restrict boxes, const int32_t *restrict sums, int32_t width,
                  int32_t radius) {
    int32_t sum = 0;
    for (int32_t x = -radius; x < radius; x++) {
        sum += sums[clamp_int(x, 0, width - 1)];
    }
    for (int32_t x = 0; x < width; x++) {
        sum += sums[min_int(x + radius, width - 1)];
        boxes[x] = sum;
        sum -= sums[max_int(x - radius, 0)];
    }
}

/* The edge softens into the water only, so that land stays exactly the picture. The sums are two
 * zeroed rows. */
static void soften(ripple_water *water, const uint8_t *mask, ptrdiff_t pitch, int32_t *sums) {
    const int32_t width = water->width;
    const int32_t usual = min_int(width, water->height) / EDGE_PIXELS_PER_SIDE + 1;
    /* A lake's look-ups go far, so there a pixel that is half land counts as land. */
    const int32_t doubled = water->view != NULL;
    const int32_t radius = round_int((double)water->soft_edge * usual);
    const float per_pixel = 1.0F / (float)((2 * radius + 1) * (2 * radius + 1));
    int32_t *const boxes = sums + width;
    for (int32_t y = -radius; y < radius; y++) {
        add_row(sums, mask + clamp_int(y, 0, water->height - 1) * pitch, width, 1);
    }
    for (int32_t y = 0; y < water->height; y++) {
        add_row(sums, mask + min_int(y + radius, water->height - 1) * pitch, width, 1);
        slide(boxes, sums, width, radius);
        uint8_t *restrict const out = water->shore.wetness + (ptrdiff_t)y * width;
        for (int32_t x = 0; x < width; x++) {
            const int32_t around = (int32_t)((float)boxes[x] * per_pixel + 0.5F);
            const int32_t own = mask[y * pitch + x];
            const int32_t soft = clamp_int(2 * around - own, 0, own);
            out[x] = (uint8_t)max_int(soft - doubled * (UINT8_MAX - soft), 0);
        }
        add_row(sums, mask + max_int(y - radius, 0) * pitch, width, -1);
    }
}

static void classify_tiles(ripple_water *water) {
    uint8_t *tile = water->shore.tiles;
    for (int32_t y = 0; y < water->height; y++) {
        const uint8_t *const row = water->shore.wetness + (ptrdiff_t)y * water->width;
        for (int32_t left = 0; left < water->width; left += TILE_PIXELS) {
            uint8_t all = UINT8_MAX;
            uint8_t any = 0;
            for (int32_t x = left; x < min_int(left + TILE_PIXELS, water->width); x++) {
                all &= row[x];
                any |= row[x];
            }
            *tile++ = (uint8_t)(all == UINT8_MAX ? TILE_WATER : (any ? TILE_MIXED : TILE_LAND));
        }
    }
}

ripple_status ripple_water_set_shore(ripple_water *water, const uint8_t *mask, ptrdiff_t pitch) {
    if (!mask) {
        water->rows_are_planned &= !water->shore.wetness;
        ripple_shoreline_destroy(&water->shore);
        return RIPPLE_OK;
    }
    if (pitch < water->width && pitch > -water->width) {
        return RIPPLE_BAD_ARGUMENT;
    }
    const size_t cells = water->view ? 1 : (size_t)water->cells.columns * (size_t)water->cells.rows;
    shoreline made = {
        ripple_allocate((size_t)water->width, (size_t)water->height),
        ripple_allocate((size_t)water->padded_width / TILE_PIXELS, (size_t)water->height),
        ripple_allocate(cells, 1), ripple_allocate(cells, sizeof *made.slope_shares)};
    int32_t *const sums = ripple_allocate(2 * (size_t)water->width, sizeof *sums);
    const bool allocated =
        made.wetness && made.tiles && made.distances && made.slope_shares && sums;
    ripple_shoreline_destroy(allocated ? &water->shore : &made);
    if (allocated) {
        water->shore = made;
        soften(water, mask, pitch, sums);
        classify_tiles(water);
        water->rows_are_planned = false;
    }
    ripple_release(sums);
    return allocated ? RIPPLE_OK : RIPPLE_NO_MEMORY;
}

static void mark_land(const ripple_water *water) {
    const shoreline *const shore = &water->shore;
    const int32_t columns = water->cells.columns;
    memset(shore->distances, UINT8_MAX, (size_t)columns * (size_t)water->cells.rows);
    for (int32_t y = 0; y < water->height; y++) {
        /* Far off, a row of pixels stands for all the cells between its two neighbours'. */
        const int32_t own = water->rows[y].first_row + 1;
        const int32_t first = min_int(water->rows[max_int(y - 1, 0)].first_row + 2, own);
        const int32_t last = max_int(water->rows[min_int(y + 1, water->height - 1)].first_row, own);
        const uint8_t *const wetness = shore->wetness + (ptrdiff_t)y * water->width;
        for (int32_t row = first; row <= last; row++) {
            const stretch across = ripple_stretch_of(water, row);
            for (int32_t x = 0; x < water->width; x++) {
                if (wetness[x] == 0) {
                    shore->distances[row * columns + stretch_cell(&across, x)] = 0;
                }
            }
        }
    }
}

void ripple_plan_shore(const ripple_water *water) {
    const shoreline *const shore = &water->shore;
    mark_land(water);
    ripple_spread_distances(shore->distances, water->cells.columns, water->cells.rows);
    /* A cell shapes the pixels of its neighbours, and a look-up reads one texel further. */
    const double unsafe_cells = 2 + (double)water->cells.columns / water->width;
    const double reach = clamp_real(water->refraction, 0.5, 2) * REFRACTION_CELLS;
    int16_t shares[UINT8_MAX + 1];
    for (int32_t distance = 0; distance <= UINT8_MAX; distance++) {
        shares[distance] =
            (int16_t)(clamp_real((distance - unsafe_cells) / reach, 0, 1) * INT16_MAX);
    }
    for (int32_t cell = 0; cell < water->cells.columns * water->cells.rows; cell++) {
        shore->slope_shares[cell] = shares[shore->distances[cell]];
    }
}

void ripple_level_near_shore(const ripple_water *water, int16_t *restrict slopes, int32_t row) {
    const int16_t *restrict const shares =
        water->shore.slope_shares + (ptrdiff_t)row * water->cells.columns;
    for (int32_t x = 0, columns = water->cells.columns; x < columns; x++) {
        slopes[x] = (int16_t)mul_q15(slopes[x], shares[x]);
    }
}

void ripple_draw_land(const ripple_water *water, uint8_t *out, int32_t y) {
    const uint8_t *tile = water->shore.tiles + (ptrdiff_t)y * (water->padded_width / TILE_PIXELS);
    const uint8_t *const wetness = water->shore.wetness + (ptrdiff_t)y * water->width;
    const uint8_t *const land = (const uint8_t *)picture_at(water, 0, y);
    for (int32_t left = 0; left < water->width; left += TILE_PIXELS, tile++) {
        const int32_t right = min_int(left + TILE_PIXELS, water->width);
        if (*tile == TILE_LAND) {
            water->kernels->calm_span(out + (ptrdiff_t)left * 4, picture_at(water, left, y),
                                      right - left, &water->untinted);
        }
        for (int32_t x = left; *tile == TILE_MIXED && x < right; x++) {
            for (int32_t i = 4 * x; wetness[x] < UINT8_MAX && i < 4 * x + 3; i++) {
                out[i] =
                    (uint8_t)((out[i] * wetness[x] + land[i] * (UINT8_MAX - wetness[x]) + 127) /
                              UINT8_MAX);
            }
        }
    }
}
