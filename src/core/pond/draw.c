/* With a spacing of 2, the even rows and the last have shades of their own. */
#include "core/pond/draw.h"

#include "core/look/spline.h"

enum {
    FIRST_LIGHT_ROW = TAPS * CHANNELS, /* of a drawer's */
    FIRST_SHADE_ROW = FIRST_LIGHT_ROW + LIGHT_SLOTS,
    NO_ROW = INT32_MIN
};

pond_drawer ripple_pond_drawer(const pond_frame *frame, int16_t *memory) {
    pond_drawer made = {
        .frame = frame, .memory = memory + WIDEST_VECTOR, .light_pairs = {NO_ROW, NO_ROW}};
    /* What the memory holds is unknown, so every tile counts as moving. */
    held_row unknown = {.number = NO_ROW};
    memset(unknown.moves, true, sizeof unknown.moves);
    for (int32_t slot = 0; slot < TAPS; slot++) {
        made.cells[slot] = made.shades[slot % SHADE_SLOTS] = unknown;
    }
    return made;
}

static int16_t *row_at(const pond_drawer *own, int32_t index) {
    return own->memory + (ptrdiff_t)index * drawing_stride(own->frame->flat);
}

static int32_t tile_count(const plane *flat) {
    return round_up(flat->width, TILE_PIXELS) / TILE_PIXELS;
}

/* The end of the run of tiles that are all moving, or all calm. */
static int32_t end_of_run(const bool *moves, int32_t start, int32_t count) {
    const bool *const other = memchr(moves + start, !moves[start], (size_t)(count - start));
    return other ? (int32_t)(other - moves) : count;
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

/* Spreads a row of the lattice, and returns its slot. */
static int32_t hold_cells(pond_drawer *own, int32_t row) {
    const pond_frame *const frame = own->frame;
    const int32_t slot = (row + LATTICE_MARGIN) % TAPS;
    held_row *const held = &own->cells[slot];
    if (held->number == row) {
        return slot;
    }
    held->number = row;
    const int16_t *cells[CHANNELS];
    int16_t *out[CHANNELS];
    for (channel which = 0; which < CHANNELS; which++) {
        cells[which] = lattice_at(frame->cells, which, 0, row);
        out[which] = row_at(own, slot * CHANNELS + (int32_t)which);
    }
    stretch across = ripple_stretch_of(frame->flat, row, frame->flat->spacing);
    across.coming = frame->cells->stride;
    const int32_t per_tile = TILE_PIXELS / frame->flat->spacing;
    bool changes = frame->light != NULL;
    for (int32_t tile = 0; !frame->light && tile < tile_count(frame->flat); tile++) {
        /* A tile's last pixel may take a share of the next tile's first sample. */
        const bool moves =
            frame->has_rings && any_moves(cells, stretch_cell(&across, tile * per_tile) - 1,
                                          stretch_cell(&across, (tile + 1) * per_tile) + 1);
        changes |= moves || held->moves[tile];
        held->moves[tile] = moves;
    }
    if (changes) {
        frame->cells->kernels->spread_rows(out, cells, frame->has_rings ? CHANNELS : 2, &across,
                                           samples_in_row(frame->flat));
    }
    return slot;
}

/* Spreads a row of bins, with a sample more at each end for the fringes. */
static const int16_t *hold_light(pond_drawer *own, int32_t row) {
    const sunlight *const light = own->frame->light;
    const plane *const flat = own->frame->flat;
    const int32_t even = row & ~1;
    const int32_t slot = even & (LIGHT_SLOTS - 1);
    int16_t *const out[2] = {row_at(own, FIRST_LIGHT_ROW + slot),
                             row_at(own, FIRST_LIGHT_ROW + slot + 1)};
    if (own->light_pairs[slot / 2] != even) {
        own->light_pairs[slot / 2] = even;
        const double per_pixel = 1 / light->glass->bin_pixels;
        stretch across = stretch_from(LIGHT_MARGIN + (0.5 - flat->spacing) * per_pixel,
                                      flat->spacing * per_pixel, light->stride);
        across.coming = 2 * light->stride;
        const int16_t *const bins[2] = {light_row_of(light, own->band, even),
                                        light_row_of(light, own->band, even + 1)};
        light->kernels->spread_rows(out, bins, 2, &across, samples_in_row(flat) + WIDEST_VECTOR);
    }
    return out[row & 1] + 1;
}

static shade_rows shades_in(const pond_drawer *own, int32_t slot) {
    return (shade_rows){row_at(own, FIRST_SHADE_ROW + slot * SHADES),
                        drawing_stride(own->frame->flat)};
}

/* Of a row of pixels that has samples. */
static int32_t shade_slot(const plane *flat, int32_t y) {
    return flat->spacing == 1 ? 0 : (y + 1) / 2 % SHADE_SLOTS;
}

static bool has_samples(const plane *flat, int32_t y) {
    return flat->spacing == 1 || y % 2 == 0 || y == flat->height - 1;
}

static const held_row *hold_shades(pond_drawer *own, int32_t y) {
    const pond_frame *const frame = own->frame;
    const plane *const flat = frame->flat;
    const int32_t slot = shade_slot(flat, y);
    held_row *const held = &own->shades[slot];
    if (held->number == y) {
        return held;
    }
    held->number = y;
    const int32_t soon = min_int(y + 4 * flat->spacing, flat->height - 1);
    __builtin_prefetch(&flat->pixel_rows[soon]);
    __builtin_prefetch(frame->light ? &frame->light->row_weights[soon] : NULL);
    sample_sources samples = {.row = &flat->pixel_rows[y],
                              .sun = frame->light ? &frame->light->row_weights[y] : NULL,
                              .has_rings = frame->has_rings};
    for (int32_t tap = 0; tap < TAPS; tap++) {
        const int32_t cells = hold_cells(own, samples.row->first_row + tap);
        for (channel which = 0; which < CHANNELS; which++) {
            samples.cells[which][tap] = row_at(own, cells * CHANNELS + (int32_t)which);
        }
        if (frame->light) {
            samples.light[tap] = hold_light(own, first_light_row(frame->light, y) + tap);
        }
    }
    /* A tile that has come to rest is shaded once more, so that it holds still water's shades. */
    bool is_stale[MOST_TILES];
    const int32_t tiles = tile_count(flat);
    for (int32_t tile = 0; tile < tiles; tile++) {
        const bool moves =
            own->cells[0].moves[tile] | own->cells[1].moves[tile] | own->cells[2].moves[tile];
        is_stale[tile] = moves | held->moves[tile];
        held->moves[tile] = moves;
    }
    const shade_rows out = shades_in(own, slot);
    const int32_t per_tile = TILE_PIXELS / flat->spacing;
    for (int32_t tile = 0, end; tile < tiles; tile = end) {
        end = end_of_run(is_stale, tile, tiles);
        if (is_stale[tile]) {
            frame->cells->kernels->shade_span(out, &samples, &frame->shared->optics,
                                              tile * per_tile, end * per_tile);
        }
    }
    /* No sample lies past the last pixel, so the one before it is repeated. */
    const int32_t last = (flat->width - 1) / flat->spacing;
    for (shade_kind which = 0; which < SHADES; which++) {
        shade_row(out, which)[last + 1] = shade_row(out, which)[last];
    }
    return held;
}

/* The box is a span of a strip. */
static void draw_moving(const pond_drawer *own, ripple_box box) {
    const pond_frame *const frame = own->frame;
    const plane *const flat = frame->flat;
    const kernel_table *const kernels = frame->cells->kernels;
    const int32_t rows_ahead = frame->floor->margin * 5 / 16;
    pond_span span = {.spacing = flat->spacing,
                      .glint = frame->shared->optics.glint,
                      .stride = frame->floor->stride * PAIRS_PER_TEXEL,
                      .start = box.left,
                      .end = box.right};
    for (int32_t y = box.top; y < box.bottom; y++) {
        if (has_samples(flat, y)) {
            span.shades = shades_in(own, shade_slot(flat, y));
        } else {
            const shade_rows above = span.shades;
            span.shades = shades_in(own, SHADE_SLOTS);
            kernels->mean_span(span.shades, above, shades_in(own, shade_slot(flat, y + 1)),
                               box.left / 2, box.right / 2 + 1);
        }
        span.refraction[0] = flat->pixel_rows[y].refraction[0];
        span.refraction[1] = flat->pixel_rows[y].refraction[1];
        span.bed = bed_at(frame->floor, 0, y);
        span.coming = bed_at(frame->floor, 0, y + flat->spacing + rows_ahead);
        span.next_row = image_row(frame->target, min_int(y + flat->spacing, flat->height - 1));
        kernels->pond_span(image_row(frame->target, y), &span);
    }
}

static void draw_calm(const pond_frame *frame, ripple_box box) {
    const stored_picture *const picture = &frame->shared->picture;
    for (int32_t y = box.top; y < box.bottom; y++) {
        picture->kernels->calm_span(image_row(frame->target, y) + (ptrdiff_t)box.left * PIXEL_BYTES,
                                    picture_at(picture, box.left, y), box.right - box.left,
                                    &frame->shared->optics);
    }
}

/* Two rows look up much the same texels, so they are drawn a span at a time, while those are in the
 * nearest cache. */
void ripple_draw_pond_strip(pond_drawer *own, int32_t top) {
    const pond_frame *const frame = own->frame;
    const plane *const flat = frame->flat;
    const int32_t tiles = tile_count(flat);
    const int32_t bottom = min_int(top + flat->spacing, flat->height);
    bool moves[MOST_TILES] = {false};
    for (int32_t y = top; y < bottom + flat->spacing - 1; y += flat->spacing) {
        const held_row *const shaded = hold_shades(own, min_int(y, flat->height - 1));
        for (int32_t tile = 0; tile < tiles; tile++) {
            moves[tile] |= shaded->moves[tile];
        }
    }
    for (int32_t tile = 0, end; tile < tiles; tile = end) {
        end = end_of_run(moves, tile,
                         moves[tile] ? min_int(tile + SPAN_PIXELS / TILE_PIXELS, tiles) : tiles);
        const ripple_box box = {tile * TILE_PIXELS, top, min_int(end * TILE_PIXELS, flat->width),
                                bottom};
        if (moves[tile]) {
            draw_moving(own, box);
        } else {
            draw_calm(frame, box);
        }
    }
    for (int32_t y = top; y < bottom; y++) {
        uint8_t *const out = image_row(frame->target, y);
        ripple_draw_land(&frame->shared->land, &frame->shared->picture, out, y);
        finish_drawn_row(&frame->shared->picture, out, y);
    }
}
