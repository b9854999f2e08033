/* A frame of the water look: its stages shared out among the workers, and the last two of them. */
#include "core/checks.h"
#include "core/pond/water.h"

#include <stdatomic.h>
#include <string.h>

enum {
    SLICE_ROWS = 16
};

/* Each worker has a band of rows, the same in every frame, so that the picture and the light stay
 * in its cache. It draws them in slices, and then helps those who are late. */
typedef struct band_progress {
    alignas(64) atomic_int next_row;
    atomic_bool is_lit;
    int32_t reach;
} band_progress;

typedef struct frame {
    band_progress progress[MOST_BANDS];
    const ripple_water *water;
    field_moment moment;
    const ripple_image *target;
    int32_t bands;
} frame;

/* A worker's last TAPS lattice rows, each in the slot that its number picks. */
typedef struct row_cache {
    int16_t *spread;
    int32_t held[TAPS];
    bool moving[TAPS][MAX_TILES];
    bool all_zero[TAPS];
    int32_t held_light[LIGHT_SLOTS / 2]; /* likewise, pairs of rows of bins */
} row_cache;

static int32_t slot_of(int32_t row) {
    return (row + LATTICE_MARGIN) % TAPS;
}

static int16_t *spread_at(const ripple_water *water, const row_cache *cache, int32_t slot,
                          channel which) {
    return cache->spread + ((ptrdiff_t)slot * CHANNELS + which) * spread_stride(water);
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

/* Water that only the breeze moves has no focus to spread or blend. */
static bool has_rings(const frame *job) {
    return !job->water->has_breeze || job->moment.field->restless > 0;
}

static void hold_row(const frame *job, row_cache *cache, int32_t row) {
    const ripple_water *const water = job->water;
    const int32_t slot = slot_of(row);
    if (cache->held[slot] == row) {
        return;
    }
    cache->held[slot] = row;
    const int16_t *const cells[CHANNELS] = {lattice_at(&water->cells, CHANNEL_SLOPE_X, 0, row),
                                            lattice_at(&water->cells, CHANNEL_SLOPE_Y, 0, row),
                                            lattice_at(&water->cells, CHANNEL_FOCUS, 0, row)};
    const stretch across = ripple_stretch_of(water, row);
    bool calm = !water->has_breeze;
    for (int32_t x = 0; !water->has_breeze && x < water->padded_width; x += TILE_PIXELS) {
        const bool moves = any_moves(cells, stretch_cell(&across, x) - 1,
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
    water->kernels->spread_row(out, cells, has_rings(job) ? CHANNELS : 2, &across,
                               water->padded_width);
}

/* The spread row starts a pixel left of the picture and ends past it, for the fringes. */
static const int16_t *hold_light(const ripple_water *water, row_cache *cache, int32_t band,
                                 int32_t row) {
    const breeze *const wind = water->wind;
    const int32_t even = row & ~1;
    const int32_t slot = even & (LIGHT_SLOTS - 1);
    int16_t *const first =
        spread_at(water, cache, TAPS, 0) + (ptrdiff_t)slot * spread_stride(water);
    int16_t *const out[CHANNELS] = {first, first + spread_stride(water)};
    if (cache->held_light[slot / 2] != even) {
        cache->held_light[slot / 2] = even;
        const stretch across = {(int64_t)((LIGHT_MARGIN - 0.5 / wind->bin_pixels) * 0x1p32),
                                (int64_t)(0x1p32 / wind->bin_pixels), wind->light_stride};
        const int16_t *const bins[CHANNELS] = {light_of(wind, band, even),
                                               light_of(wind, band, even + 1)};
        water->kernels->spread_row(out, bins, 2, &across,
                                   round_up(water->width + 2, WIDEST_VECTOR));
    }
    return out[row & 1] + 1;
}

static bool tile_moves(const row_cache *cache, int32_t x) {
    const int32_t tile = x / TILE_PIXELS;
    return cache->moving[0][tile] || cache->moving[1][tile] || cache->moving[2][tile];
}

/* A span is all moving or all calm. */
static int32_t end_of_span(const ripple_water *water, const row_cache *cache, int32_t start) {
    const bool moves = tile_moves(cache, start);
    const int32_t limit = moves ? min_int(start + SPAN_PIXELS, water->width) : water->width;
    int32_t end = start;
    while (end < limit && tile_moves(cache, end) == moves) {
        end += TILE_PIXELS;
    }
    return min_int(end, limit);
}

/* Draws rows that blend the same lattice rows, a span at a time so that those stay in cache. */
static void draw_rows(const frame *job, row_cache *cache, int32_t band, int32_t top,
                      int32_t bottom) {
    const ripple_water *const water = job->water;
    const breeze *const wind = water->has_breeze ? water->wind : NULL;
    const int32_t first_row = water->rows[top].first_row;
    water_span span = {.stride = water->stride * PAIRS_PER_TEXEL,
                       .rows_ahead = water->margin * 5 / 16,
                       .has_rings = has_rings(job)};
    for (int32_t tap = 0; tap < TAPS; tap++) {
        hold_row(job, cache, first_row + tap);
        for (channel which = 0; which < CHANNELS; which++) {
            span.rows[which][tap] = spread_at(water, cache, slot_of(first_row + tap), which);
        }
        if (wind) {
            span.light[tap] = hold_light(water, cache, band, first_light_row(wind, top) + tap);
        }
    }
    for (int32_t x = 0; x < water->width; x = span.end) {
        const bool moves = wind || tile_moves(cache, x);
        span.start = x;
        span.end = wind ? min_int(x + SPAN_PIXELS, water->width) : end_of_span(water, cache, x);
        for (int32_t y = top; y < bottom; y++) {
            uint8_t *const out = image_row(job->target, y);
            span.bed = bed_at(water, 0, y);
            span.row = &water->rows[y];
            span.sun = wind ? &wind->row_weights[y] : NULL;
            if (moves) {
                water->kernels->water_span(out, &span, &water->look);
            } else {
                water->kernels->calm_span(out + (ptrdiff_t)x * PIXEL_BYTES, picture_at(water, x, y),
                                          span.end - x, &water->look);
            }
        }
    }
}

static bool blend_alike(const ripple_water *water, int32_t y, int32_t other) {
    return water->rows[y].first_row == water->rows[other].first_row &&
           (!water->has_breeze ||
            first_light_row(water->wind, y) == first_light_row(water->wind, other));
}

static int32_t band_top(const frame *job, int32_t band) {
    return job->water->height * band / job->bands;
}

static void draw_band(frame *job, row_cache *cache, int32_t band) {
    const ripple_water *const water = job->water;
    const int32_t last = band_top(job, band + 1);
    for (int32_t top; (top = atomic_fetch_add(&job->progress[band].next_row, SLICE_ROWS)) < last;) {
        const int32_t end = min_int(top + SLICE_ROWS, last);
        for (int32_t bottom; top < end; top = bottom) {
            for (bottom = top + 1; bottom < end && blend_alike(water, top, bottom);) {
                bottom++;
            }
            draw_rows(job, cache, band, top, bottom);
            for (int32_t y = top; y < bottom; y++) {
                if (water->shore.wetness) {
                    ripple_draw_land(water, image_row(job->target, y), y);
                }
                hand_over_row(water, image_row(job->target, y), y);
            }
        }
    }
}

static void draw_bands(void *context, int32_t worker) {
    frame *const job = context;
    const ripple_water *const water = job->water;
    if (water->has_breeze && worker < job->bands) {
        ripple_gather_light(water, worker, band_top(job, worker), band_top(job, worker + 1) - 1);
        job->progress[worker].is_lit = true;
    }
    row_cache cache = {.spread = water->spread_rows +
                                 (ptrdiff_t)worker * ROWS_PER_WORKER * spread_stride(water),
                       .held = {INT32_MIN, INT32_MIN, INT32_MIN},
                       .held_light = {INT32_MIN, INT32_MIN}};
    for (int32_t i = 0; i < job->bands; i++) {
        const int32_t band = (worker + i) % job->bands;
        if (!water->has_breeze || job->progress[band].is_lit) {
            draw_band(job, &cache, band);
        }
    }
}

static int32_t cell_band_top(const frame *job, int32_t band) {
    const int32_t margin = job->water->has_breeze ? job->water->wind->margin : 0;
    const int32_t rows = job->water->cells.rows;
    const int32_t top = (rows + 2 * margin) * band / job->bands - margin;
    return band == 0 || band == job->bands ? top : clamp_int(top, 2, rows - 2);
}

static void fill_cells(void *context, int32_t worker) {
    frame *const job = context;
    if (worker >= job->bands) {
        return;
    }
    const cell_band band = {worker, cell_band_top(job, worker), cell_band_top(job, worker + 1)};
    ripple_lattice_fill(job->water, &job->moment, band);
    if (job->water->has_breeze) {
        job->progress[worker].reach = ripple_fill_lens(job->water, band);
    }
}

void ripple_water_draw(const ripple_water *water, field_moment moment, const ripple_image *target) {
    const int32_t shortest =
        min_int(water->height, min_int(water->cells.columns, water->cells.rows));
    frame job = {.water = water,
                 .moment = moment,
                 .target = target,
                 .bands = shortest < MOST_BANDS ? 1 : min_int(water->workers, MOST_BANDS)};
    if (water->has_breeze) {
        ripple_plan_breeze(water, moment.field);
    }
    share_out(water, fill_cells, &job);
    int32_t reach = 0;
    for (int32_t band = 0; band < job.bands; band++) {
        atomic_init(&job.progress[band].next_row, band_top(&job, band));
        reach = max_int(reach, job.progress[band].reach);
    }
    if (water->has_breeze) {
        water->wind->reach = reach;
    }
    share_out(water, draw_bands, &job);
}
