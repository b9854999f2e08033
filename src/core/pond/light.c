/* Each band casts its own rays and those that can reach it. Counts are integers, so the bands agree
 * where they overlap. */
#include "core/pond/light.h"

static const double SWELL_TO_RINGS = 3; /* its waves are longer, and can be drawn further off */
static const float CONTRAST = 0.46F;    /* the sun's share of the bed's light, at highlights of 1 */
static const float GRAIN = 0.06F;       /* of that share: the strongest pattern of the rays' grid */

enum {
    EDGE = LIGHT_MARGIN + 3 /* bins beyond the picture that are counted, for the blurs */
};

/* A band's scratch rows. Where there are several, a row's number picks its slot. */
enum {
    SHIFT_ROWS = 0, /* the lens spread to the rays, along x and y */
    COUNT_ROWS = SHIFT_ROWS + 2 * TAPS,
    SHARP_ROWS = COUNT_ROWS + TAPS, /* the light before it is smoothed */
    BLURRED_ROW = SHARP_ROWS + SMOOTHED_ROWS,
    BELOW_ROW, /* what spills into the next row of counts */
    SCRATCH_ROWS
};

static int32_t rays_in_row(const sunlight *light, int32_t reach) {
    return round_up(light->columns + 2 * (EDGE + reach), WIDEST_VECTOR);
}

static int32_t ring_stride(const sunlight *light, int32_t reach) {
    return rays_in_row(light, reach) + 2 * reach;
}

sunlight ripple_sunlight_create(const pond_lattice *lattice) {
    const water_look *const look = lattice->look;
    sunlight made = {lattice, .columns = (int32_t)(look->width / lattice->bin_pixels) + 1};
    const int32_t rows = (int32_t)(look->height / lattice->bin_pixels) + MOST_BANDS * SPARE_ROWS;
    const int32_t read = (int32_t)((padded_width(look) + 4 * WIDEST_VECTOR) / lattice->bin_pixels);
    made.levels = allocate_rows(&made.memory, rows, round_up(read + WIDEST_VECTOR, WIDEST_VECTOR));
    made.row_weights =
        ripple_allocate_in(&made.memory, (size_t)look->height, sizeof(light_weights));
    for (int32_t band = 0; band < MOST_BANDS; band++) {
        made.scratch[band] = allocate_rows(&made.memory, SCRATCH_ROWS,
                                           rays_in_row(&made, MOST_REACH) + WIDEST_VECTOR);
        made.bins[band] = ripple_allocate_in(&made.memory, (size_t)ring_stride(&made, MOST_REACH),
                                             sizeof(ray_bin[2 * MOST_REACH + 1]));
    }
    return made;
}

void ripple_place_sun(sunlight *light) {
    const water_look *const look = light->lattice->look;
    const double around = look->options[RIPPLE_WATER_SUN_AROUND] / 360;
    const double lowness = sine_of_turns(look->options[RIPPLE_WATER_SUN_UP] / 360 + 0.25);
    const double toward[2] = {sine_of_turns(around), -sine_of_turns(around + 0.25)};
    light->to_sun[0] = toward[0] * lowness * SUN_CELLS;
    light->to_sun[1] = toward[1] * lowness * SUN_CELLS;
    /* A pixel is redder by these times the light's rise over a bin toward the sun, and times the
     * light above 1. */
    const double fringe = 0.15 + 0.3 * lowness;
    const double warmth = 0.09 + 0.43 * lowness * lowness * lowness * lowness;
    /* In samples. The weights stay below 1, so the longest shifts fall a little short. */
    const double bin_pixels = light->lattice->bin_pixels;
    const double across =
        fmin(fabs(toward[0]) * fringe * bin_pixels, 0.8) / light->lattice->plane->spacing;
    for (int32_t y = 0; y < look->height; y++) {
        light_weights *const weights = &light->row_weights[y];
        const double position = (y + 0.5) / bin_pixels;
        const double past = position - floor(position);
        const double rise[TAPS] = {past - 1, 1 - 2 * past, past};
        spline_weights(position, 1, weights->here);
        for (int32_t tap = 0; tap < TAPS; tap++) {
            weights->aside[tap] =
                to_q15(weights->here[tap] * across / 32768 + rise[tap] * toward[1] * fringe);
        }
        weights->less = to_q15(across - warmth);
        weights->side = toward[0] < 0 ? -1 : 1;
    }
}

static int32_t wrapped(int32_t number, int32_t length) {
    return (number % length + length) % length;
}

static row_set shifts_of(row_set scratch, int32_t row) {
    return (row_set){row_in(scratch, SHIFT_ROWS + 2 * wrapped(row, TAPS)), scratch.gap};
}

static void spread_lens(const sunlight *light, row_set scratch, int32_t row) {
    const pond_lattice *const lattice = light->lattice;
    const water_look *const look = lattice->look;
    const double per_pixel = fmin(ripple_cells_per_pixel(look, row + 0.5 - light->to_sun[1]),
                                  MOST_BIN_CELLS / lattice->bin_pixels);
    const double first = (0.5 - EDGE - light->reach) * lattice->bin_pixels - look->width / 2.0;
    const stretch across =
        stretch_from(lattice->lens_pad + look->columns / 2.0 + light->to_sun[0] + first * per_pixel,
                     per_pixel * lattice->bin_pixels, (int32_t)lattice->lens.gap);
    look->kernels->spread_rows(shifts_of(scratch, row), lens_at(lattice, -lattice->lens_pad, row),
                               2, &across, rays_in_row(light, light->reach));
}

/* Rows are cast from the top down. `unspread` is the first row of the lens that none has used. */
static void cast_rays(const sunlight *light, int32_t band, int32_t y, int32_t *unspread) {
    const pond_lattice *const lattice = light->lattice;
    const water_look *const look = lattice->look;
    const double down = (y + 0.5) * lattice->bin_pixels / look->height;
    const cell_pixels cell = ripple_cell_pixels(look, clamp_real(down, 0, 1));
    /* Beyond the picture the perspective would run away, so there the cells keep their height. */
    const double beyond = (down - clamp_real(down, 0, 1)) * look->height / cell.height;
    const double position = clamp_real(cell.row + beyond + light->to_sun[1], 1 - lattice->margin,
                                       look->rows + lattice->margin - 1.5);
    const double shown =
        ripple_shown_share(look, SWELL_TO_RINGS * cell.height / lattice->bin_pixels);
    const double scale = shown / (lattice->bins_per_cell * lattice->bin_pixels);
    const int32_t ring_rows = 2 * light->reach + 1;
    ray_row rays = {.row = (int16_t)(wrapped(y - light->reach, ring_rows) + light->reach),
                    .rows = (int16_t)ring_rows,
                    .stride = (int16_t)ring_stride(light, light->reach),
                    .count = rays_in_row(light, light->reach)};
    const int32_t first_row = spline_weights(position, cell.width * scale, rays.weights[0]);
    spline_weights(position, cell.height * scale, rays.weights[1]);
    for (int32_t row = first_row; row < first_row + TAPS; row++) {
        if (row >= *unspread) {
            spread_lens(light, light->scratch[band], row);
        }
        rays.shifts[0][row - first_row] = row_in(shifts_of(light->scratch[band], row), 0);
        rays.shifts[1][row - first_row] = row_in(shifts_of(light->scratch[band], row), 1);
    }
    *unspread = first_row + TAPS;
    look->kernels->scatter_row(light->bins[band] + light->reach, &rays);
}

void ripple_gather_light(const sunlight *light, int32_t band, int32_t first, int32_t last) {
    const water_look *const look = light->lattice->look;
    const row_set scratch = light->scratch[band];
    const int32_t top = first_light_row(light, first);
    const int32_t bottom = first_light_row(light, last) + TAPS;
    const int32_t columns = light->columns + 2 * LIGHT_MARGIN;
    const int32_t ring_rows = 2 * light->reach + 1;
    const size_t stride = (size_t)ring_stride(light, light->reach);
    const double highlights = look->options[RIPPLE_WATER_HIGHLIGHTS];
    const float contrast = CONTRAST * (float)(2 * highlights / (1 + highlights));
    memset(light->bins[band], 0, (size_t)ring_rows * stride * sizeof(ray_bin));
    /* A row of bins is whole once the rays have passed it by their reach. Each later stage lags by
     * the rows below that it needs. */
    for (int32_t y = top - 4 - 2 * light->reach, unspread = INT32_MIN; y < bottom + 3; y++) {
        ray_bin *const bins = light->bins[band] + (size_t)wrapped(y, ring_rows) * stride;
        cast_rays(light, band, y + light->reach, &unspread);
        if (y >= top - 4) {
            look->kernels->count_row(row_in(scratch, COUNT_ROWS + wrapped(y, TAPS)),
                                     row_in(scratch, BELOW_ROW), bins + (ptrdiff_t)2 * light->reach,
                                     columns + 6);
        }
        memset(bins, 0, stride * sizeof *bins);
        const int16_t *counts[TAPS];
        const int16_t *sharp[SMOOTHED_ROWS];
        for (int32_t i = 0; i < TAPS; i++) {
            counts[i] = row_in(scratch, COUNT_ROWS + wrapped(y - 2 + i, TAPS)) + 1;
        }
        for (int32_t i = 0; i < SMOOTHED_ROWS; i++) {
            sharp[i] = row_in(scratch, SHARP_ROWS + wrapped(y + i, SMOOTHED_ROWS));
        }
        if (y >= top - 1) {
            look->kernels->light_row(row_in(scratch, SHARP_ROWS + wrapped(y - 1, SMOOTHED_ROWS)),
                                     counts, contrast, columns + 4);
        }
        if (y >= top + 3) {
            look->kernels->smooth_row(
                light_rows(light, band, y - 3).first, row_in(scratch, BLURRED_ROW), sharp,
                (int16_t)(GRAIN * contrast * LIGHT_ONE), light->lattice->sharpening, columns);
        }
    }
}
