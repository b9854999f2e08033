/* Sunlight on the bed. One ray starts in each bin of the picture, lands where the lens sends it,
 * and is counted there. So light is only moved, and its mean stays 1. */
#include "core/pond/water.h"

#include <string.h>

/* A bin is this share of the picture's shorter side, but no fewer pixels than this. */
static const double BINS_A_SIDE = 440;
static const double FEWEST_PIXELS = 1.5;
static const double SWELL_TO_RINGS = 3; /* its waves are longer, and can be drawn further off */
static const float GRAIN =
    0.06F; /* of the sun's share of the light: the strongest of the rays' grid */
static const float CONTRAST = 0.46F; /* the share of the bed's light that is the sun's, at most */

enum {
    EDGE = LIGHT_MARGIN + 3 /* bins beyond the picture that are counted, for the blurs */
};

/* One band's memory. The bins are a ring of rows, which stays in cache. */
typedef struct band {
    ray_bin *bins;
    int32_t rows, stride;
    int32_t rays;                    /* in a row */
    int16_t *spread[TAPS][CHANNELS]; /* of lens rows, each in the slot that its number picks */
    int32_t held[TAPS];
    uint16_t *counts[TAPS], *below;
    int16_t *sharp[SMOOTHED_ROWS], *spare;
} band;

static int32_t rays_in_row(const breeze *wind, int32_t reach) {
    return round_up(wind->bin_columns + 2 * (EDGE + reach), WIDEST_VECTOR);
}

static size_t ring_bytes(const breeze *wind, int32_t reach) {
    return (size_t)(2 * reach + 1) * (size_t)(rays_in_row(wind, reach) + 2 * reach) *
           sizeof(ray_bin);
}

void ripple_plan_bins(const ripple_water *water, breeze *wind) {
    wind->bin_pixels = clamp_real(min_int(water->width, water->height) / BINS_A_SIDE, FEWEST_PIXELS,
                                  MOST_BIN_PIXELS);
    wind->bin_columns = (int32_t)(water->width / wind->bin_pixels) + 1;
    wind->bin_rows = (int32_t)(water->height / wind->bin_pixels) + 1;
    wind->light_stride = (int32_t)(spread_stride(water) / wind->bin_pixels) + 2 * WIDEST_VECTOR;
    const size_t row_bytes =
        (size_t)(rays_in_row(wind, MOST_REACH) + WIDEST_VECTOR) * sizeof(int16_t);
    /* It also serves the swell, for three rows of cells. */
    const size_t swell_bytes =
        (size_t)round_up(water->cells.columns + 8 * WIDEST_VECTOR, WIDEST_VECTOR) * 3 *
        sizeof(int16_t);
    wind->band_bytes = (ring_bytes(wind, MOST_REACH) +
                        (TAPS * 2 + TAPS + SMOOTHED_ROWS + 2) * row_bytes + swell_bytes + 63) /
                       64 * 64;
}

static band band_of(const breeze *wind, int32_t number) {
    band made = {.rows = 2 * wind->reach + 1,
                 .rays = rays_in_row(wind, wind->reach),
                 .held = {INT32_MIN, INT32_MIN, INT32_MIN}};
    made.stride = made.rays + 2 * wind->reach;
    const ptrdiff_t length = made.rays + WIDEST_VECTOR;
    int16_t *row = (int16_t *)band_scratch(wind, number);
    for (int32_t slot = 0; slot < TAPS; slot++) {
        for (channel which = 0; which < CHANNEL_FOCUS; which++, row += length) {
            made.spread[slot][which] = row;
        }
        made.counts[slot] = (uint16_t *)row;
        row += length;
    }
    for (int32_t slot = 0; slot < SMOOTHED_ROWS; slot++, row += length) {
        made.sharp[slot] = row;
    }
    made.spare = row;
    row += length;
    made.below = (uint16_t *)row;
    made.bins = (ray_bin *)(row + length);
    memset(made.below, 0, (size_t)length * sizeof *made.below + ring_bytes(wind, wind->reach));
    return made;
}

static int32_t wrapped(int32_t number, int32_t length) {
    return (number % length + length) % length;
}

/* Spreads a row of the lens to the rays. */
static int16_t *const *hold_lens(const ripple_water *water, band *own, int32_t row) {
    const breeze *const wind = water->wind;
    const int32_t slot = wrapped(row, TAPS);
    if (own->held[slot] != row) {
        const double per_pixel = fmin(ripple_cells_per_pixel(water, row + 0.5 - wind->to_sun[1]),
                                      MOST_BIN_CELLS / wind->bin_pixels);
        const double first = (0.5 - EDGE - wind->reach) * wind->bin_pixels - water->width / 2.0;
        const double start =
            wind->pad + water->cells.columns / 2.0 + wind->to_sun[0] + first * per_pixel;
        const stretch across = {(int64_t)(start * 0x1p32),
                                (int64_t)(per_pixel * wind->bin_pixels * 0x1p32),
                                wind->lens_stride};
        const int16_t *const x = lens_at(wind, CHANNEL_SLOPE_X, -wind->pad, row);
        const int16_t *const cells[CHANNELS] = {x, lens_at(wind, CHANNEL_SLOPE_Y, -wind->pad, row)};
        water->kernels->spread_row(own->spread[slot], cells, 2, &across, own->rays);
        own->held[slot] = row;
    }
    return own->spread[slot];
}

static void cast_rays(const ripple_water *water, band *own, int32_t y) {
    const breeze *const wind = water->wind;
    const double down = (y + 0.5) * wind->bin_pixels / water->height;
    const cell_pixels cell = ripple_cell_pixels(water, clamp_real(down, 0, 1));
    /* Beyond the picture the perspective would run away, so there the cells keep their height. */
    const double beyond = (down - clamp_real(down, 0, 1)) * water->height / cell.height;
    const double position = clamp_real(cell.row + beyond + wind->to_sun[1], 1 - wind->margin,
                                       water->cells.rows + wind->margin - 1.5);
    const double shown = ripple_shown_share(water, SWELL_TO_RINGS * cell.height / wind->bin_pixels);
    const double scale = shown / (wind->bins_per_cell * wind->bin_pixels);
    ray_row rays = {.row = (int16_t)(wrapped(y - wind->reach, own->rows) + wind->reach),
                    .rows = (int16_t)own->rows,
                    .stride = (int16_t)own->stride,
                    .count = own->rays};
    const int32_t first_row = ripple_spline_weights(position, cell.width * scale, rays.weights[0]);
    ripple_spline_weights(position, cell.height * scale, rays.weights[1]);
    for (int32_t tap = 0; tap < TAPS; tap++) {
        int16_t *const *const spread = hold_lens(water, own, first_row + tap);
        rays.shifts[0][tap] = spread[CHANNEL_SLOPE_X];
        rays.shifts[1][tap] = spread[CHANNEL_SLOPE_Y];
    }
    water->kernels->scatter_row(own->bins + wind->reach, &rays);
}

void ripple_weigh_light(const ripple_water *water) {
    breeze *const wind = water->wind;
    const sunlight sun = wind->sun;
    if (sun.warmth == wind->weighed_for.warmth && sun.fringe[0] == wind->weighed_for.fringe[0] &&
        sun.fringe[1] == wind->weighed_for.fringe[1]) {
        return;
    }
    wind->weighed_for = sun;
    /* The weights stay below 1, so the longest shifts fall a little short. */
    const double across = fmin(fabs(sun.fringe[0]) * wind->bin_pixels, 0.8);
    for (int32_t y = 0; y < water->height; y++) {
        light_weights *const weights = &wind->row_weights[y];
        const double position = (y + 0.5) / wind->bin_pixels;
        const double past = position - floor(position);
        const double change[TAPS] = {past - 1, 1 - 2 * past, past};
        ripple_spline_weights(position, 1, weights->here);
        for (int32_t tap = 0; tap < TAPS; tap++) {
            weights->aside[tap] = (int16_t)round_int(weights->here[tap] * across +
                                                     change[tap] * sun.fringe[1] * INT16_MAX);
        }
        weights->less = (int16_t)round_int((across - sun.warmth) * INT16_MAX);
        weights->side = sun.fringe[0] < 0 ? -1 : 1;
    }
}

void ripple_gather_light(const ripple_water *water, int32_t number, int32_t first, int32_t last) {
    const breeze *const wind = water->wind;
    const int32_t top = first_light_row(wind, first) & ~1;
    const int32_t bottom = ((first_light_row(wind, last) + TAPS - 1) | 1) + 1;
    const int32_t columns = wind->bin_columns + 2 * LIGHT_MARGIN;
    const float contrast = CONTRAST * 2 * water->highlights / (1 + water->highlights);
    band own = band_of(wind, number);
    /* A row of bins is whole once the rays have passed it by their reach. Each later stage lags by
     * the rows below that it needs. */
    for (int32_t y = top - 4 - 2 * wind->reach; y < bottom + 3; y++) {
        ray_bin *const bins = own.bins + (ptrdiff_t)wrapped(y, own.rows) * own.stride;
        cast_rays(water, &own, y + wind->reach);
        if (y < top - 4) {
            memset(bins, 0, (size_t)own.stride * sizeof *bins);
            continue;
        }
        water->kernels->count_row(own.counts[wrapped(y, TAPS)], own.below,
                                  bins + (ptrdiff_t)2 * wind->reach, columns + 6);
        if (y >= top - 1) {
            const uint16_t *const counts[TAPS] = {own.counts[wrapped(y - 2, TAPS)] + 1,
                                                  own.counts[wrapped(y - 1, TAPS)] + 1,
                                                  own.counts[wrapped(y, TAPS)] + 1};
            water->kernels->light_row(own.sharp[wrapped(y - 1, SMOOTHED_ROWS)], counts, contrast,
                                      columns + 4);
        }
        if (y >= top + 3) {
            const int16_t *sharp[SMOOTHED_ROWS];
            for (int32_t i = 0; i < SMOOTHED_ROWS; i++) {
                sharp[i] = own.sharp[wrapped(y + i, SMOOTHED_ROWS)];
            }
            water->kernels->smooth_row(light_of(wind, number, y - 3), own.spare, sharp,
                                       (int16_t)(GRAIN * contrast * LIGHT_ONE), columns);
        }
    }
}
