/* The breeze in the water look: the swell's slopes for each cell, which sway the picture and, with
 * the rings', make the lens that water_light.c sends the sun through. */
#include "core/memory.h"
#include "core/pond/water.h"
#include "core/swell/swell.h"

#include <string.h>

/* These hold for the waves of RIPPLE_WAVES_BREEZE at their first strength. */
static const double SLOPE_UNITS = 37500; /* of the summed slopes, for a slope of 1 */
static const double DEPTH = 0.75;        /* a slope of 1 shifts a ray by this many longest waves */
static const double REACH = 0.14;        /* no ray shifts further, in longest waves */
static const double SWAY = 0.85;
/* A steepest ring shifts a ray by this many cells: short waves focus sooner than long ones. */
static const double RING_CELLS = 2.2;
static const double SUN_CELLS = 9; /* from a crest to its light, under a sun on the horizon */

void ripple_breeze_destroy(breeze *wind) {
    if (wind) {
        ripple_release(wind->phases);
        ripple_release(wind->lens[0]);
        ripple_release(wind->lens[1]);
        ripple_release(wind->light);
        ripple_release(wind->row_weights);
        ripple_release(wind->scratch);
        ripple_release(wind);
    }
}

static breeze *breeze_create(const ripple_water *water) {
    breeze *const wind = ripple_allocate(1, sizeof *wind);
    if (!wind) {
        return NULL;
    }
    ripple_plan_bins(water, wind);
    const int32_t columns = water->cells.columns;
    /* Rays start beyond the picture. Past the swell's margin their lens is flat. */
    const double cells_per_bin = fmin(wind->bin_pixels * columns / water->width, MOST_BIN_CELLS);
    wind->pad = LENS_MARGIN + (int32_t)(cells_per_bin * (MOST_REACH + 2 * WIDEST_VECTOR)) +
                2 * WIDEST_VECTOR;
    wind->lens_stride = columns + 2 * wind->pad;
    wind->wave_stride = round_up(columns + 2 * LENS_MARGIN + WIDEST_VECTOR, WIDEST_VECTOR);
    const size_t rows = (size_t)water->cells.rows + (size_t)2 * LENS_MARGIN;
    wind->phases =
        ripple_allocate((size_t)wind->wave_stride * RIPPLE_SWELL_WAVES, sizeof *wind->phases);
    wind->lens[0] = ripple_allocate((size_t)wind->lens_stride * rows, sizeof(int16_t));
    wind->lens[1] = ripple_allocate((size_t)wind->lens_stride * rows, sizeof(int16_t));
    wind->light = ripple_allocate((size_t)wind->light_stride *
                                      (size_t)(wind->bin_rows + MOST_BANDS * SHARED_ROWS),
                                  sizeof *wind->light);
    wind->row_weights = ripple_allocate((size_t)water->height, sizeof *wind->row_weights);
    wind->scratch = ripple_allocate(MOST_BANDS, wind->band_bytes);
    if (!wind->phases || !wind->lens[0] || !wind->lens[1] || !wind->light || !wind->row_weights ||
        !wind->scratch) {
        ripple_breeze_destroy(wind);
        return NULL;
    }
    return wind;
}

ripple_status ripple_take_swell(ripple_water *water, const ripple_swell *swell,
                                double cells_per_unit, double seconds) {
    const double level = swell ? ripple_swell_level(swell) : 0;
    if (level > 0 && !water->wind && !(water->wind = breeze_create(water))) {
        return RIPPLE_NO_MEMORY;
    }
    water->has_breeze = level > 0;
    if (!water->has_breeze) {
        return RIPPLE_OK;
    }
    breeze *const wind = water->wind;
    const double gust = ripple_swell_gust(swell, seconds) * fmin(MOST_LEVEL / level, 1);
    wind->level = fmin(level, MOST_LEVEL);
    wind->longest = TAU / ripple_swell_wave(swell, 0)->wavenumber * cells_per_unit;
    for (int32_t i = 0; i < RIPPLE_SWELL_WAVES; i++) {
        const ripple_wave *const wave = ripple_swell_wave(swell, i);
        const double rate = wave->wavenumber / TAU / cells_per_unit;
        /* The shape is the slope over -3 pi A k, in Q15. */
        const double gain =
            -3 * (TAU / 2) * wave->amplitude * wave->wavenumber * gust * SLOPE_UNITS;
        const double turns = (wave->phase + wave->speed * seconds) / TAU - 0.25;
        wind->waves[i] =
            (cell_wave){{rate * wave->x, rate * wave->z},
                        turns - floor(turns),
                        0,
                        {(int16_t)round_int(gain * wave->x), (int16_t)round_int(gain * wave->z)}};
    }
    return RIPPLE_OK;
}

/* Light that enters here lands this many cells further from the sun. */
static void aim_sun(const ripple_water *water, breeze *wind) {
    const double lowness = sine_of_turns(water->sun_up / 360 + 0.25);
    const double toward[2] = {sine_of_turns(water->sun_around / 360),
                              -sine_of_turns(water->sun_around / 360 + 0.25)};
    for (int32_t axis = 0; axis < 2; axis++) {
        wind->to_sun[axis] = toward[axis] * lowness * SUN_CELLS;
        wind->sun.fringe[axis] = toward[axis] * (0.15 + 0.3 * lowness);
    }
    wind->sun.warmth = 0.09 + 0.43 * lowness * lowness * lowness * lowness;
}

void ripple_plan_breeze(const ripple_water *water, const ripple_field *field) {
    breeze *const wind = water->wind;
    const cell_pixels nearest = ripple_cell_pixels(water, 1);
    const double ring_cells = RING_CELLS * fmin(2 * wind->level, 1);
    const double reach_cells = REACH * wind->longest * wind->level + ring_cells;
    wind->bins_per_cell = fmax(nearest.width, nearest.height) / wind->bin_pixels;
    /* Where rays would go further than there is room for, the water is shallower. */
    const double room = fmin(fmin((LENS_MARGIN - SUN_CELLS - 3) / reach_cells,
                                  (MOST_REACH - 2) / (reach_cells * wind->bins_per_cell)),
                             1);
    const double per_cell = room * wind->bins_per_cell * RAY_COUNT;
    const double one = 1 << LENS_GAIN_BITS;
    aim_sun(water, wind);
    ripple_weigh_light(water);
    wind->gains = (lens_gains){
        (int16_t)fmin(DEPTH * wind->longest / SLOPE_UNITS * per_cell * one + 0.5, INT16_MAX),
        (int16_t)fmin(ring_cells / SLOPE_ONE * per_cell * one + 0.5, INT16_MAX),
        (int16_t)(reach_cells * per_cell)};
    wind->margin = (int32_t)(reach_cells * room + SUN_CELLS) + 3;
    const int32_t columns = water->cells.columns;
    for (int32_t i = 0; i < RIPPLE_SWELL_WAVES; i++) {
        wind->waves[i].scrolled_turns = scrolled_turns(field, wind->waves[i].rate);
        /* In 32 bits of a turn, which wrap by themselves. */
        const double rate = wind->waves[i].rate[0];
        const uint32_t step = (uint32_t)(int64_t)((rate - floor(rate)) * 0x1p32);
        uint32_t phase = (uint32_t)phase_of(rate * (0.5 - wind->margin - columns / 2.0)) << 16;
        int16_t *const phases = wind->phases + (ptrdiff_t)i * wind->wave_stride;
        for (int32_t x = 0; x < wind->wave_stride; x++, phase += step) {
            phases[x] = (int16_t)(phase >> 17 << 1);
        }
    }
}

static void fill_vector(int16_t vector[WIDEST_VECTOR], int16_t number) {
    for (int32_t lane = 0; lane < WIDEST_VECTOR; lane++) {
        vector[lane] = number;
    }
}

/* Returns the furthest that it shifts a ray. */
static int32_t fill_row(const ripple_water *water, waves_in_row *waves, int16_t *scratch,
                        int32_t y) {
    const breeze *const wind = water->wind;
    const lattice *const cells = &water->cells;
    const int32_t margin = wind->margin;
    const int32_t count = cells->columns + 2 * margin;
    int16_t *const swell[2] = {scratch, scratch + wind->wave_stride};
    int16_t *const rings = scratch + (ptrdiff_t)2 * wind->wave_stride;
    const bool is_in_field = y >= 0 && y < cells->rows;
    for (int32_t i = 0; i < RIPPLE_SWELL_WAVES; i++) {
        const cell_wave *const wave = &wind->waves[i];
        const double down = wave->rate[1] * (y + 0.5 - cells->rows / 2.0);
        fill_vector(waves->phases[i],
                    (int16_t)(phase_of(wave->turns + wave->scrolled_turns + down) | 1));
    }
    water->kernels->wave_row(swell, waves, count);
    int32_t furthest = 0;
    for (channel axis = CHANNEL_SLOPE_X; axis <= CHANNEL_SLOPE_Y; axis++) {
        int16_t *const lens = lens_at(wind, axis, -margin, y);
        memset(rings, 0, (size_t)count * sizeof *rings);
        if (is_in_field) {
            memcpy(rings + margin, lattice_at(cells, axis, 0, y),
                   (size_t)cells->columns * sizeof *rings);
        }
        memset(lens + margin - LENS_MARGIN, 0,
               (size_t)(cells->columns + 2 * LENS_MARGIN) * sizeof *lens);
        furthest = max_int(furthest,
                           water->kernels->lens_row(lens, swell[axis], rings, wind->gains, count));
        if (y < -LATTICE_MARGIN || y >= cells->rows + LATTICE_MARGIN) {
            continue;
        }
        int16_t *const seen = swell[axis] + margin;
        if (water->shore.wetness) {
            ripple_level_near_shore(water, seen, clamp_int(y, 0, cells->rows - 1));
            seen[-1] = seen[0];
            seen[cells->columns] = seen[cells->columns - 1];
        }
        water->kernels->sway_row(lattice_at(cells, axis, -LATTICE_MARGIN, y), seen - LATTICE_MARGIN,
                                 (int16_t)(SWAY * 32768), cells->columns + 2 * LATTICE_MARGIN);
    }
    return furthest;
}

int32_t ripple_fill_lens(const ripple_water *water, cell_band band) {
    const breeze *const wind = water->wind;
    waves_in_row waves = {.columns = wind->phases, .stride = wind->wave_stride};
    for (int32_t i = 0; i < 2 * RIPPLE_SWELL_WAVES; i++) {
        fill_vector(waves.gains[i / 2][i % 2], wind->waves[i / 2].gain[i % 2]);
    }
    int16_t *const scratch = (int16_t *)band_scratch(wind, band.number);
    int32_t furthest = 0;
    for (int32_t y = band.top; y < band.bottom; y++) {
        furthest = max_int(furthest, fill_row(water, &waves, scratch, y));
    }
    return furthest / RAY_COUNT + 2;
}
