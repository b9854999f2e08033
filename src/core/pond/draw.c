/* With a spacing of 2, the even pixels of the even rows are the samples. */
#include "core/pond/draw.h"

enum {
    SLICE_ROWS = 16,
    LIGHT_BATCH = 4, /* rows of light that are spread at a time */
    LIGHT_SLOTS = 2 * LIGHT_BATCH,
    MOST_SHADE_SLOTS = STRIP_ROWS / 2 + 1
};

/* The latest rows of each stage. A row's number picks its slot. */
typedef struct stage_rows {
    alignas(64) int16_t cells[TAPS][CHANNELS * SPREAD_GAP];
    int16_t light[LIGHT_SLOTS * SPREAD_GAP];
    shade_rows shades[2];
} stage_rows;

/* A worker on its way down a column of pixels. */
typedef struct column_job {
    const pond_frame *frame;
    stage_rows *rows;
    sprite_rows *more; /* NULL without sprites */
    int32_t worker, band, left, width, samples;
    int32_t unspread_cells, unspread_light;                        /* the first such rows */
    tile_bits moving_cells[TAPS], moving_shades[MOST_SHADE_SLOTS]; /* in each slot */
    tile_bits shaded[TAPS];
    shadow_strip cast;      /* the latest */
    int32_t shade_slots;    /* sprites need those of a whole strip */
    sample_sources sources; /* of the latest row of samples */
} column_job;

/* Four cells at a time, so it may look up to three past the last; a lattice row has room. */
static bool any_moves(row_set cells, int32_t first, int32_t last) {
    uint64_t fours[CHANNELS] = {0};
    for (int32_t x = first; x <= last && !(fours[0] | fours[1] | fours[2]); x += 4) {
        for (channel which = 0; which < CHANNELS; which++) {
            memcpy(&fours[which], row_in(cells, which) + x, sizeof *fours);
        }
    }
    return fours[0] | fours[1] | fours[2];
}

/* In pixels: the end of the run of tiles from `start` that all move, or are all calm. */
static int32_t end_of_run(const column_job *job, tile_bits moving, int32_t start, bool *moves) {
    *moves = moving >> start / TILE_PIXELS & 1;
    tile_bits others = (*moves ? ~moving : moving) >> start / TILE_PIXELS;
    for (; others && !(others & 1); others >>= 1) {
        start += TILE_PIXELS;
    }
    return others ? min_int(start, job->width) : job->width;
}

/* Tiles that a shadow has left are spread once more, so that they hold zeros. */
static void spread_shadows(column_job *job, int32_t row, int32_t slot, stretch across) {
    const pond_frame *const frame = job->frame;
    if (row < job->cast.top || row >= job->cast.top + STRIP_ROWS) {
        job->cast = ripple_cast_shadows(frame->sprites, frame->lattice, job->worker, row);
    }
    const row_set covers = {row_in(job->cast.covers, (ptrdiff_t)SHADOWS * (row - job->cast.top)),
                            job->cast.covers.gap};
    bool is_stale;
    for (int32_t start = 0, end; start < job->width; start = end) {
        end = end_of_run(job, job->cast.tiles | job->shaded[slot], start, &is_stale);
        const int32_t first = start / frame->plane->spacing;
        const int32_t count =
            (end < job->width ? end / frame->plane->spacing : job->samples) - first;
        if (is_stale) {
            frame->look->kernels->spread_rows(
                (row_set){job->more->shadows[slot] + first, SPREAD_GAP}, covers, SHADOWS, &across,
                count);
        }
        across.start += across.rate * count;
    }
    job->shaded[slot] = job->cast.tiles;
}

static void spread_cells(column_job *job, int32_t row) {
    const pond_frame *const frame = job->frame;
    const int32_t spacing = frame->plane->spacing;
    const int32_t slot = (row + TAPS) % TAPS;
    const row_set cells = lattice_at(frame->lattice, 0, row);
    stretch across = ripple_stretch_of(frame->look, row, spacing);
    across.start += across.rate * (job->left / spacing);
    across.columns += LATTICE_MARGIN; /* for the sample past the last pixel */
    const int32_t per_tile = TILE_PIXELS / spacing;
    tile_bits moving = frame->light ? UINT32_MAX : 0;
    for (int32_t tile = 0;
         !frame->light && job->sources.has_rings && tile * TILE_PIXELS < job->width; tile++) {
        const int32_t first = stretch_cell(&across, tile * per_tile) - 1;
        const int32_t last = stretch_cell(&across, (tile + 1) * per_tile) + 1;
        moving |= (tile_bits)any_moves(cells, first, last) << tile;
    }
    /* A slot that was calm holds zeros already. */
    if (moving | job->moving_cells[slot]) {
        frame->look->kernels->spread_rows((row_set){job->rows->cells[slot], SPREAD_GAP}, cells,
                                          job->sources.has_rings ? CHANNELS : 2, &across,
                                          job->samples);
    }
    job->moving_cells[slot] = moving;
    if (job->more) {
        spread_shadows(job, row, slot, across);
    }
}

static int16_t *light_slot(const column_job *job, int32_t row) {
    return job->rows->light + (ptrdiff_t)((row + LIGHT_SLOTS) % LIGHT_SLOTS) * SPREAD_GAP;
}

/* With a sample more at each end, for the fringes. */
static void spread_light(column_job *job, int32_t row) {
    const sunlight *const light = job->frame->light;
    const int32_t spacing = job->frame->plane->spacing;
    const double per_pixel = 1 / light->lattice->bin_pixels;
    const stretch across = stretch_from(LIGHT_MARGIN + (job->left + 0.5 - spacing) * per_pixel,
                                        spacing * per_pixel, (int32_t)light->levels.gap);
    job->frame->look->kernels->spread_rows((row_set){light_slot(job, row), SPREAD_GAP},
                                           light_rows(light, job->band, row), LIGHT_BATCH, &across,
                                           job->samples + 2);
    job->unspread_light = row + LIGHT_BATCH;
}

/* Moves the sources on to a row of pixels, and returns the tiles that move there. */
static tile_bits find_sources(column_job *job, int32_t y) {
    const sunlight *const light = job->frame->light;
    const pixel_row *const row = &job->frame->plane->pixel_rows[y];
    job->sources.shaded = 0;
    for (int32_t tap = 0; tap < TAPS; tap++) {
        if (row->first_row + tap >= job->unspread_cells) {
            spread_cells(job, row->first_row + tap);
        }
        const int32_t slot = (row->first_row + tap + TAPS) % TAPS;
        job->sources.cells[tap] = job->rows->cells[slot];
        job->sources.weights[tap] = row->weights[tap];
        job->sources.shadows[tap] = job->more ? job->more->shadows[slot] : NULL;
        job->sources.shadow_weights[tap] = row->whole_weights[tap];
        job->sources.shaded |= job->shaded[slot];
    }
    job->unspread_cells = row->first_row + TAPS;
    for (int32_t tap = 0; light && tap < TAPS; tap++) {
        const int32_t bins = first_light_row(light, y) + tap;
        if (bins >= job->unspread_light) {
            spread_light(job, bins & -LIGHT_BATCH);
        }
        job->sources.light[tap] = light_slot(job, bins) + 1;
        job->sources.sun = light->row_weights[y];
    }
    return job->sources.shaded | job->moving_cells[0] | job->moving_cells[1] | job->moving_cells[2];
}

static int32_t shade_slot(const column_job *job, int32_t y) {
    return y / 2 % job->shade_slots;
}

static shade_rows *shades_in(const column_job *job, int32_t slot) {
    return slot < 2 ? &job->rows->shades[slot] : &job->more->shades[slot - 2];
}

/* Tiles that have come to rest are shaded once more, so that they hold still water's shades. */
static void shade_row(column_job *job, int32_t y) {
    const pond_frame *const frame = job->frame;
    const int32_t slot = shade_slot(job, y);
    const tile_bits moving = find_sources(job, min_int(y, frame->look->height - 1));
    bool is_stale;
    for (int32_t start = 0, end; start < job->width; start = end) {
        end = end_of_run(job, moving | job->moving_shades[slot], start, &is_stale);
        if (is_stale) {
            frame->look->kernels->shade_row(shades_in(job, slot), &job->sources, start / 2,
                                            (end + 1) / 2 + 1);
        }
    }
    job->moving_shades[slot] = moving;
}

/* The even rows from `top` up to `bottom`, with the deep sprites in them. */
static void shade_rows_of(column_job *job, int32_t top, int32_t bottom) {
    const pond_frame *const frame = job->frame;
    strip_shades on = {.optics = frame->optics};
    int32_t count = 0;
    for (int32_t y = top; y <= bottom; y += 2) {
        shade_row(job, y);
        on.rows[count++] = shades_in(job, shade_slot(job, y));
    }
    const ripple_box samples = {job->left / 2, top / 2, (job->left + job->width) / 2 + 1,
                                top / 2 + count};
    if (count > 0 && ripple_sink_sprites(frame->sprites, frame->look, &on, samples)) {
        for (int32_t y = top; y <= bottom; y += 2) {
            job->moving_shades[shade_slot(job, y)] = UINT32_MAX;
        }
    }
}

static tile_bits land_in_row(const column_job *job, int32_t y) {
    const water_look *const look = job->frame->look;
    tile_bits land = 0;
    for (int32_t tile = 0; look->has_land && tile * TILE_PIXELS < job->width; tile++) {
        land |= (tile_bits)is_all_land(look, job->left + tile * TILE_PIXELS, y) << tile;
    }
    return land;
}

static void draw_row(column_job *job, int32_t y) {
    const pond_frame *const frame = job->frame;
    const water_look *const look = frame->look;
    const int16_t *const refraction = frame->plane->pixel_rows[y].refraction;
    const int32_t slot = shade_slot(job, y);
    const int32_t next = shade_slot(job, y + 2);
    pixel_span span = {.kind = SPAN_ON_SHADES,
                       .stride = frame->bed->stride * PAIRS_PER_TEXEL,
                       .bed = bed_at(frame->bed, job->left, y),
                       .coming = bed_at(frame->bed, job->left, y + frame->bed->margin / 3),
                       .pond = {&job->sources,
                                {shades_in(job, slot), shades_in(job, next)},
                                {refraction[0], refraction[1]}}};
    tile_bits moving = job->moving_shades[slot];
    if (frame->plane->spacing == 1) {
        span.kind = SPAN_POND;
        moving = find_sources(job, y);
    } else if (y % 2) {
        span.kind = SPAN_AMID_SHADES;
        moving |= job->moving_shades[next];
    }
    const tile_bits land = land_in_row(job, y);
    for (bool moves, is_land; span.start < job->width; span.start = span.end) {
        span.end = min_int(end_of_run(job, moving, span.start, &moves),
                           end_of_run(job, land, span.start, &is_land));
        if (is_land) {
            continue;
        }
        if (moves) {
            look->kernels->draw_span(target_at(look, job->left, y), &span);
        } else {
            ripple_draw_calm(look, y, job->left + span.start, job->left + span.end, &look->tint);
        }
    }
}

/* Its rows lie between two multiples of STRIP_ROWS. Only with a spacing of 2 has it several. */
static void draw_strip(column_job *job, int32_t top, int32_t bottom) {
    const water_look *const look = job->frame->look;
    const ripple_box pixels = {job->left, top, job->left + job->width, bottom};
    if (job->frame->plane->spacing == 2) {
        shade_rows_of(job, (top | 1) + 1, bottom);
    }
    for (int32_t y = top; y < bottom; y++) {
        draw_row(job, y);
    }
    if (job->frame->sprites->count > 0) {
        strip_pixels on = {target_at(look, job->left, top), look->target->pitch, job->width,
                           .sources = &job->sources};
        for (int32_t i = 0; job->frame->plane->spacing == 2 && i < MOST_SHADE_SLOTS; i++) {
            on.shades[i] = shades_in(job, shade_slot(job, top + 2 * i));
        }
        ripple_draw_sprites(job->frame->sprites, look, &on, pixels);
    }
    for (int32_t y = top; y < bottom; y++) {
        ripple_draw_land(look, y, pixels.left, pixels.right);
        ripple_finish_pixels(look, y, pixels.left, pixels.right);
    }
}

/* Its rows hold anything, so every tile counts as having moved. */
static void start_column(column_job *job, int32_t left, int32_t y) {
    const int32_t spacing = job->frame->plane->spacing;
    job->left = left;
    job->width = min_int(SPAN_PIXELS, job->frame->look->width - left);
    job->samples = round_up(job->width, TILE_PIXELS) / spacing + spacing - 1;
    job->unspread_cells = job->unspread_light = INT32_MIN;
    memset(job->moving_cells, UINT8_MAX, sizeof job->moving_cells);
    memset(job->shaded, job->more ? UINT8_MAX : 0, sizeof job->shaded);
    memset(job->moving_shades, UINT8_MAX, sizeof job->moving_shades);
    if (spacing == 2) {
        shade_rows_of(job, y, y);
    }
}

void ripple_draw_pond_band(const pond_frame *frame, int32_t worker, int32_t band, int32_t top,
                           int32_t bottom, atomic_int *taken) {
    const bool has_strips = frame->sprites->count > 0 && frame->plane->spacing == 2;
    const int32_t strip_rows = has_strips ? STRIP_ROWS : 1;
    const int32_t grid_top = top & -strip_rows;
    const int32_t down = round_up(bottom - grid_top, SLICE_ROWS) / SLICE_ROWS;
    const int32_t slices = down * (round_up(frame->look->width, SPAN_PIXELS) / SPAN_PIXELS);
    stage_rows rows;
    column_job job = {frame,
                      &rows,
                      frame->sprites->count > 0 ? &frame->sprites->scratch[worker] : NULL,
                      worker,
                      band,
                      .cast = {.top = INT32_MIN},
                      .shade_slots = has_strips ? MOST_SHADE_SLOTS : 2,
                      .sources = {.optics = frame->optics,
                                  .has_light = frame->light != NULL,
                                  .has_rings = frame->look->field->restless > 0,
                                  .has_sprites = frame->sprites->count > 0}};
    for (int32_t slice, last = 0; (slice = atomic_fetch_add(taken, 1)) < slices; last = slice + 1) {
        const int32_t slice_top = grid_top + slice % down * SLICE_ROWS;
        const int32_t first_row = max_int(slice_top, top);
        if (slice != last || first_row == top) {
            start_column(&job, slice / down * SPAN_PIXELS, first_row);
        }
        for (int32_t y = slice_top; y < min_int(slice_top + SLICE_ROWS, bottom); y += strip_rows) {
            draw_strip(&job, max_int(y, top), min_int(y + strip_rows, bottom));
        }
    }
}
