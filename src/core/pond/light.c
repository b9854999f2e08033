/* Each band casts its own rays and those that can reach it. Counts are integers, so the bands agree
 * where they overlap. */
#include "core/pond/light.h"

#include "core/look/spline.h"
#include "core/memory.h"

static const double BINS_A_SIDE = 440; /* along the picture's shorter side */
static const double LEAST_BIN_PIXELS = 1.5;
static const double MOST_BIN_PIXELS = 4;
static const double SWELL_TO_RINGS = 3; /* its waves are longer, and can be drawn further off */
static const float CONTRAST = 0.46F;    /* the sun's share of the bed's light, at highlights of 1 */
static const float GRAIN = 0.06F;       /* of that share: the strongest pattern of the rays' grid */

enum {
    EDGE = LIGHT_MARGIN + 3, /* bins beyond the picture that are counted, for the blurs */
    SCRATCH_ROWS = 2 * TAPS + TAPS + SMOOTHED_ROWS + 2
};

/* One band's memory. The bins are a ring of rows, which stays in cache. Every other row is in the
 * slot that its number picks. */
typedef struct band_rows {
    ray_bin *bins;
    int32_t rows, stride;
    int32_t rays;             /* in a row */
    int16_t *shifts[TAPS][2]; /* rows of the lens, spread to the rays */
    int32_t held[TAPS];       /* their numbers */
    uint16_t *counts[TAPS];
    uint16_t *below;               /* what spills into the next row of counts */
    int16_t *sharp[SMOOTHED_ROWS]; /* the light before it is smoothed */
    int16_t *blurred;
} band_rows;

static int32_t rays_in_row(const sunlight *light, int32_t reach) {
    return round_up(light->columns + 2 * (EDGE + reach), WIDEST_VECTOR);
}

static size_t ring_bytes(const sunlight *light, int32_t reach) {
    return (size_t)(2 * reach + 1) * (size_t)(rays_in_row(light, reach) + 2 * reach) *
           sizeof(ray_bin);
}

double ripple_bin_pixels(const plane *flat) {
    return clamp_real(min_int(flat->width, flat->height) / BINS_A_SIDE, LEAST_BIN_PIXELS,
                      MOST_BIN_PIXELS);
}

bool ripple_sunlight_create(sunlight *made, const kernel_table *kernels, const plane *flat,
                            const lens *glass) {
    const int32_t rows = (int32_t)(flat->height / glass->bin_pixels) + 1 + MOST_BANDS * SHARED_ROWS;
    const int32_t spread_pixels = round_up(flat->width, TILE_PIXELS) + 4 * WIDEST_VECTOR;
    *made =
        (sunlight){.kernels = kernels,
                   .flat = flat,
                   .glass = glass,
                   .columns = (int32_t)(flat->width / glass->bin_pixels) + 1,
                   .stride = round_up((int32_t)(spread_pixels / glass->bin_pixels) + WIDEST_VECTOR,
                                      WIDEST_VECTOR)};
    const size_t row_bytes =
        (size_t)(rays_in_row(made, MOST_REACH) + WIDEST_VECTOR) * sizeof(int16_t);
    made->band_bytes = (ring_bytes(made, MOST_REACH) + SCRATCH_ROWS * row_bytes + 63) / 64 * 64;
    made->levels = ripple_allocate((size_t)made->stride * (size_t)rows, sizeof *made->levels);
    made->row_weights = ripple_allocate((size_t)flat->height, sizeof *made->row_weights);
    made->scratch = ripple_allocate(MOST_BANDS, made->band_bytes);
    return made->levels && made->row_weights && made->scratch;
}

void ripple_sunlight_destroy(sunlight *light) {
    ripple_release(light->levels);
    ripple_release(light->row_weights);
    ripple_release(light->scratch);
    *light = (sunlight){0};
}

void ripple_place_sun(sunlight *light, double around, double up) {
    const plane *const flat = light->flat;
    if (around == light->around && up == light->up && flat->spacing == light->spacing) {
        return;
    }
    light->around = around;
    light->up = up;
    light->spacing = flat->spacing;
    const double lowness = sine_of_turns(up / 360 + 0.25);
    const double toward[2] = {sine_of_turns(around / 360), -sine_of_turns(around / 360 + 0.25)};
    light->to_sun[0] = toward[0] * lowness * SUN_CELLS;
    light->to_sun[1] = toward[1] * lowness * SUN_CELLS;
    /* A pixel is redder by these times the light's rise over a bin toward the sun, and times the
     * light above 1. */
    const double fringe = 0.15 + 0.3 * lowness;
    const double warmth = 0.09 + 0.43 * lowness * lowness * lowness * lowness;
    /* In samples. The weights stay below 1, so the longest shifts fall a little short. */
    const double bin_pixels = light->glass->bin_pixels;
    const double across = fmin(fabs(toward[0]) * fringe * bin_pixels, 0.8) / flat->spacing;
    for (int32_t y = 0; y < flat->height; y++) {
        light_weights *const weights = &light->row_weights[y];
        const double position = (y + 0.5) / bin_pixels;
        const double past = position - floor(position);
        const double rise[TAPS] = {past - 1, 1 - 2 * past, past};
        spline_weights(position, 1, weights->here);
        for (int32_t tap = 0; tap < TAPS; tap++) {
            weights->aside[tap] = (int16_t)round_int(weights->here[tap] * across +
                                                     rise[tap] * toward[1] * fringe * INT16_MAX);
        }
        weights->less = (int16_t)round_int((across - warmth) * INT16_MAX);
        weights->side = toward[0] < 0 ? -1 : 1;
    }
}

static band_rows rows_of_band(const sunlight *light, int32_t band) {
    band_rows made = {.rows = 2 * light->reach + 1,
                      .rays = rays_in_row(light, light->reach),
                      .held = {INT32_MIN, INT32_MIN, INT32_MIN}};
    made.stride = made.rays + 2 * light->reach;
    const ptrdiff_t length = made.rays + WIDEST_VECTOR;
    int16_t *row = (int16_t *)(light->scratch + (size_t)band * light->band_bytes);
    for (int32_t slot = 0; slot < TAPS; slot++, row += 3 * length) {
        made.shifts[slot][0] = row;
        made.shifts[slot][1] = row + length;
        made.counts[slot] = (uint16_t *)(row + 2 * length);
    }
    for (int32_t slot = 0; slot < SMOOTHED_ROWS; slot++, row += length) {
        made.sharp[slot] = row;
    }
    made.blurred = row;
    made.below = (uint16_t *)(row + length);
    made.bins = (ray_bin *)(row + 2 * length);
    memset(made.below, 0, (size_t)length * sizeof *made.below + ring_bytes(light, light->reach));
    return made;
}

static int32_t wrapped(int32_t number, int32_t length) {
    return (number % length + length) % length;
}

/* A row of the lens, spread to the rays. */
static int16_t *const *hold_shifts(const sunlight *light, band_rows *own, int32_t row) {
    const plane *const flat = light->flat;
    const lens *const glass = light->glass;
    const int32_t slot = wrapped(row, TAPS);
    if (own->held[slot] != row) {
        own->held[slot] = row;
        const double per_pixel = fmin(ripple_cells_per_pixel(flat, row + 0.5 - light->to_sun[1]),
                                      MOST_BIN_CELLS / glass->bin_pixels);
        const double first = (0.5 - EDGE - light->reach) * glass->bin_pixels - flat->width / 2.0;
        stretch across =
            stretch_from(glass->pad + flat->columns / 2.0 + light->to_sun[0] + first * per_pixel,
                         per_pixel * glass->bin_pixels, glass->stride);
        across.coming = glass->stride;
        const int16_t *const cells[2] = {lens_at(glass, CHANNEL_SLOPE_X, -glass->pad, row),
                                         lens_at(glass, CHANNEL_SLOPE_Y, -glass->pad, row)};
        light->kernels->spread_rows(own->shifts[slot], cells, 2, &across, own->rays);
    }
    return own->shifts[slot];
}

static void cast_rays(const sunlight *light, band_rows *own, int32_t y) {
    const plane *const flat = light->flat;
    const lens *const glass = light->glass;
    const double down = (y + 0.5) * glass->bin_pixels / flat->height;
    const cell_pixels cell = ripple_cell_pixels(flat, clamp_real(down, 0, 1));
    /* Beyond the picture the perspective would run away, so there the cells keep their height. */
    const double beyond = (down - clamp_real(down, 0, 1)) * flat->height / cell.height;
    const double position = clamp_real(cell.row + beyond + light->to_sun[1], 1 - glass->margin,
                                       flat->rows + glass->margin - 1.5);
    const double shown = ripple_shown_share(flat, SWELL_TO_RINGS * cell.height / glass->bin_pixels);
    const double scale = shown / (glass->bins_per_cell * glass->bin_pixels);
    ray_row rays = {.row = (int16_t)(wrapped(y - light->reach, own->rows) + light->reach),
                    .rows = (int16_t)own->rows,
                    .stride = (int16_t)own->stride,
                    .count = own->rays};
    const int32_t first_row = spline_weights(position, cell.width * scale, rays.weights[0]);
    spline_weights(position, cell.height * scale, rays.weights[1]);
    for (int32_t tap = 0; tap < TAPS; tap++) {
        int16_t *const *const shifts = hold_shifts(light, own, first_row + tap);
        rays.shifts[0][tap] = shifts[0];
        rays.shifts[1][tap] = shifts[1];
    }
    light->kernels->scatter_row(own->bins + light->reach, &rays);
}

void ripple_gather_light(const sunlight *light, int32_t band, int32_t first, int32_t last) {
    const kernel_table *const kernels = light->kernels;
    const int32_t top = first_light_row(light, first) & ~1;
    const int32_t bottom = ((first_light_row(light, last) + TAPS - 1) | 1) + 1;
    const int32_t columns = light->columns + 2 * LIGHT_MARGIN;
    const float contrast = CONTRAST * 2 * light->highlights / (1 + light->highlights);
    band_rows own = rows_of_band(light, band);
    /* A row of bins is whole once the rays have passed it by their reach. Each later stage lags by
     * the rows below that it needs. */
    for (int32_t y = top - 4 - 2 * light->reach; y < bottom + 3; y++) {
        ray_bin *const bins = own.bins + (ptrdiff_t)wrapped(y, own.rows) * own.stride;
        cast_rays(light, &own, y + light->reach);
        if (y >= top - 4) {
            kernels->count_row(own.counts[wrapped(y, TAPS)], own.below,
                               bins + (ptrdiff_t)2 * light->reach, columns + 6);
        }
        memset(bins, 0, (size_t)own.stride * sizeof *bins);
        if (y >= top - 1) {
            const uint16_t *const counts[TAPS] = {own.counts[wrapped(y - 2, TAPS)] + 1,
                                                  own.counts[wrapped(y - 1, TAPS)] + 1,
                                                  own.counts[wrapped(y, TAPS)] + 1};
            kernels->light_row(own.sharp[wrapped(y - 1, SMOOTHED_ROWS)], counts, contrast,
                               columns + 4);
        }
        if (y >= top + 3) {
            const int16_t *sharp[SMOOTHED_ROWS];
            for (int32_t i = 0; i < SMOOTHED_ROWS; i++) {
                sharp[i] = own.sharp[wrapped(y + i, SMOOTHED_ROWS)];
            }
            kernels->smooth_row(light_row_of(light, band, y - 3), own.blurred, sharp,
                                (int16_t)(GRAIN * contrast * LIGHT_ONE), columns);
        }
    }
}
