/* The last two stages of the water look, shared out among the workers in slices of rows. */
#include "checks.h"
#include "water.h"

#include <stdatomic.h>
#include <string.h>

/* Where each round of slices begins, in 32nds of the height. A slice starts with cold caches, so
 * the first are long; the last are short, so that a worker that is late holds nobody up. */
static const int32_t ROUNDS[] = {0, 22, 28, 31, 32};
enum {
    SLICES_PER_WORKER = sizeof ROUNDS / sizeof *ROUNDS - 1
};

typedef struct frame {
    const ripple_water *water;
    const ripple_image *target;
    int32_t bands, slices;
    atomic_int next_slice;
} frame;

/* A worker's last TAPS lattice rows, each in the slot that its number picks. */
typedef struct row_cache {
    int16_t *spread;
    int32_t held[TAPS];
    bool moving[TAPS][MAX_TILES];
    bool all_zero[TAPS];
    int32_t held_light[TAPS]; /* likewise, rows of bins */
} row_cache;

static int32_t slot_of(int32_t row) {
    return (row + LATTICE_MARGIN) % TAPS;
}

static int16_t *spread_at(const ripple_water *water, const row_cache *cache, int32_t slot,
                          channel which) {
    return cache->spread + ((ptrdiff_t)slot * CHANNELS + which) * water->padded_width;
}

/* Four cells at a time, so it may look up to three past the last; a lattice row has room. */
static bool any_moves(const int16_t *const cells[CHANNELS], int32_t first, int32_t last) {
    for (int32_t x = first; x <= last; x += 4) {
        uint64_t fours[CHANNELS];
        for (channel which = 0; which < CHANNELS; which++) {
            memcpy(&fours[which], cells[which] + x, sizeof *fours);
        }
        if (fours[CHANNEL_SLOPE_X] | fours[CHANNEL_SLOPE_Y] | fours[CHANNEL_FOCUS]) {
            return true;
        }
    }
    return false;
}

static void hold_row(const ripple_water *water, row_cache *cache, int32_t row) {
    const int32_t slot = slot_of(row);
    if (cache->held[slot] == row) {
        return;
    }
    cache->held[slot] = row;
    const int16_t *const cells[CHANNELS] = {lattice_at(&water->cells, CHANNEL_SLOPE_X, 0, row),
                                            lattice_at(&water->cells, CHANNEL_SLOPE_Y, 0, row),
                                            lattice_at(&water->cells, CHANNEL_FOCUS, 0, row)};
    const stretch across = ripple_stretch_of(water, row);
    bool calm = true;
    for (int32_t x = 0; x < water->padded_width; x += TILE_PIXELS) {
        const bool moves =
            water->has_breeze || any_moves(cells, stretch_cell(&across, x) - 1,
                                           stretch_cell(&across, x + TILE_PIXELS - 1) + 1);
        cache->moving[slot][x / TILE_PIXELS] = moves;
        calm = calm && !moves;
    }
    if (calm && cache->all_zero[slot]) {
        return;
    }
    cache->all_zero[slot] = calm;
    int16_t *const out[CHANNELS] = {spread_at(water, cache, slot, CHANNEL_SLOPE_X),
                                    spread_at(water, cache, slot, CHANNEL_SLOPE_Y),
                                    spread_at(water, cache, slot, CHANNEL_FOCUS)};
    water->kernels->spread_row(out, cells, CHANNELS, &across, water->padded_width);
}

static int32_t first_light_row(const ripple_water *water, int32_t y) {
    return water->has_breeze ? (int32_t)((y + 0.5) / water->wind->bin_pixels) - 1 : 0;
}

static int16_t *light_in(const ripple_water *water, const row_cache *cache, int32_t row,
                         light_channel which) {
    return spread_at(water, cache, TAPS + slot_of(row), (channel)which);
}

static void hold_light(const ripple_water *water, row_cache *cache, int32_t row) {
    const breeze *const wind = water->wind;
    if (cache->held_light[slot_of(row)] == row) {
        return;
    }
    cache->held_light[slot_of(row)] = row;
    const int16_t *const level = light_at(wind, -1, row);
    int16_t *const redder = spread_at(water, cache, 2 * TAPS, 0);
    water->kernels->colour_row(redder, level, wind->light_stride, wind->sun, wind->bin_columns + 2);
    const stretch across = {(int64_t)(0.5 / wind->bin_pixels * 0x1p32),
                            (int64_t)(0x1p32 / wind->bin_pixels), water->padded_width};
    const int16_t *const bins[CHANNELS] = {level + 1, redder + 1};
    int16_t *const out[CHANNELS] = {light_in(water, cache, row, LIGHT_LEVEL),
                                    light_in(water, cache, row, LIGHT_REDDER)};
    water->kernels->spread_row(out, bins, (channel)LIGHT_CHANNELS, &across, water->padded_width);
}

/* Holds the rows of light that a band blends, and gives each row of pixels its weights. */
static void light_band(const ripple_water *water, row_cache *cache, int32_t top, int32_t bottom,
                       int16_t weights[][TAPS]) {
    for (int32_t tap = 0; tap < TAPS; tap++) {
        hold_light(water, cache, first_light_row(water, top) + tap);
    }
    for (int32_t y = top; y < bottom; y++) {
        ripple_spline_weights((y + 0.5) / water->wind->bin_pixels, 1, weights[y - top]);
    }
}

static bool tile_moves(const row_cache *cache, int32_t x) {
    const int32_t tile = x / TILE_PIXELS;
    return cache->moving[0][tile] || cache->moving[1][tile] || cache->moving[2][tile];
}

/* Draws rows that blend the same lattice rows, a span at a time so that those stay in cache. */
static void draw_band(const frame *job, row_cache *cache, int32_t top, int32_t bottom) {
    const ripple_water *const water = job->water;
    const int32_t first_row = water->rows[top].first_row;
    const int32_t first_light = first_light_row(water, top);
    int16_t light_weights[MOST_BIN_PIXELS + 1][TAPS];
    if (water->has_breeze) {
        light_band(water, cache, top, bottom, light_weights);
    }
    const int16_t *cells[CHANNELS][TAPS];
    const int16_t *light[LIGHT_CHANNELS][TAPS];
    for (int32_t tap = 0; tap < TAPS; tap++) {
        hold_row(water, cache, first_row + tap);
        for (channel which = 0; which < CHANNELS; which++) {
            cells[which][tap] = spread_at(water, cache, slot_of(first_row + tap), which);
        }
        light[LIGHT_LEVEL][tap] = light_in(water, cache, first_light + tap, LIGHT_LEVEL);
        light[LIGHT_REDDER][tap] = light_in(water, cache, first_light + tap, LIGHT_REDDER);
    }
    water_span span = {.stride = water->stride * PAIRS_PER_TEXEL,
                       .rows_ahead = water->margin / 4,
                       .is_sunlit = water->has_breeze};
    for (int32_t x = 0, end; x < water->width; x = end) {
        const bool moves = tile_moves(cache, x);
        const int32_t limit = moves ? min_int(x + SPAN_PIXELS, water->width) : water->width;
        for (end = x; end < limit && tile_moves(cache, end) == moves;) {
            end = min_int(end + TILE_PIXELS, limit);
        }
        span.count = end - x;
        for (int32_t i = 0; i < CHANNELS * TAPS; i++) {
            span.rows[i / TAPS][i % TAPS] = cells[i / TAPS][i % TAPS] + x;
        }
        for (int32_t i = 0; i < LIGHT_CHANNELS * TAPS; i++) {
            span.light[i / TAPS][i % TAPS] = light[i / TAPS][i % TAPS] + x;
        }
        for (int32_t y = top; y < bottom; y++) {
            uint8_t *const out = image_row(job->target, y) + (ptrdiff_t)x * PIXEL_BYTES;
            span.bed = bed_at(water, x, y);
            memcpy(span.weights, water->rows[y].weights, sizeof span.weights);
            memcpy(span.refraction, water->rows[y].refraction, sizeof span.refraction);
            if (span.is_sunlit) {
                memcpy(span.light_weights, light_weights[y - top], sizeof span.light_weights);
            }
            if (moves) {
                water->kernels->water_span(out, &span, &water->look);
            } else {
                water->kernels->calm_span(out, picture_at(water, x, y), span.count, &water->look);
            }
        }
    }
}

static int32_t slice_top(const ripple_water *water, int32_t slice) {
    const int32_t round = min_int(slice / water->workers, SLICES_PER_WORKER - 1);
    const int32_t past = (slice - round * water->workers) * (ROUNDS[round + 1] - ROUNDS[round]);
    return water->height * (ROUNDS[round] * water->workers + past) /
           (ROUNDS[SLICES_PER_WORKER] * water->workers);
}

static void draw_slices(void *context, int32_t worker) {
    frame *const job = context;
    const ripple_water *const water = job->water;
    row_cache cache = {.spread = water->spread_rows +
                                 (ptrdiff_t)worker * ROWS_PER_WORKER * water->padded_width,
                       .held = {INT32_MIN, INT32_MIN, INT32_MIN},
                       .held_light = {INT32_MIN, INT32_MIN, INT32_MIN}};
    const pixel_row *const rows = water->rows;
    for (int32_t slice; (slice = atomic_fetch_add(&job->next_slice, 1)) < job->slices;) {
        const int32_t end = slice_top(water, slice + 1);
        for (int32_t top = slice_top(water, slice), bottom; top < end; top = bottom) {
            for (bottom = top + 1; bottom < end && rows[bottom].first_row == rows[top].first_row &&
                                   first_light_row(water, bottom) == first_light_row(water, top);) {
                bottom++;
            }
            draw_band(job, &cache, top, bottom);
            for (int32_t y = top; water->shore.wetness && y < bottom; y++) {
                ripple_draw_land(water, image_row(job->target, y), y);
            }
        }
    }
}

static void fill_lens(void *context, int32_t worker) {
    const frame *const job = context;
    if (worker < job->bands) {
        ripple_fill_lens(job->water, worker, job->bands);
    }
}

static void gather_light(void *context, int32_t worker) {
    const frame *const job = context;
    if (worker < job->bands) {
        ripple_gather_light(job->water, worker, job->bands);
    }
}

static void share_out(frame *job, ripple_task *task) {
    const ripple_water *const water = job->water;
    if (water->workers > 1) {
        water->run(water->host, water->workers, task, job);
    } else {
        task(job, 0);
    }
}

void ripple_water_draw(const ripple_water *water, const ripple_image *target) {
    frame job = {water, target, min_int(water->workers, MOST_BANDS),
                 water->workers * SLICES_PER_WORKER, 0};
    if (water->has_breeze) {
        ripple_plan_breeze(water);
        share_out(&job, fill_lens);
        share_out(&job, gather_light);
    }
    share_out(&job, draw_slices);
}
