/* The water look's vector kernels: the second half of vector.h. scalar.c explains the optics. */
#ifndef CORE_KERNELS_VECTOR_WATER_H
#define CORE_KERNELS_VECTOR_WATER_H

/* For each lane: the bytes of its three cells among its block's, and the outer two's weights. */
typedef struct spline_lanes {
    vec picks[TAPS], behind, ahead;
} spline_lanes;

/* The positions wrap around, which leaves the fraction and the difference of cells intact. */
static inline spline_lanes spline_of(vec start, vec along, vec along_blocks) {
    const vec position = v_add(start, along);
    const vec in_block =
        v_sub(position, v_and(v_add(start, along_blocks), v_splat(-(1 << STRETCH_BITS))));
    const vec pick = v_mul(v_and(v_shift_right(in_block, STRETCH_BITS), v_splat(BLOCK_LANES - 1)),
                           v_splat(0x0202));
    const vec past =
        v_shift_left(v_and(position, v_splat((1 << STRETCH_BITS) - 1)), 15 - STRETCH_BITS);
    const vec ahead = v_shift_right(v_mul_q15(past, past), 1);
    return (spline_lanes){
        {v_add(pick, v_splat(0x0100)), v_add(pick, v_splat(0x0302)), v_add(pick, v_splat(0x0504))},
        v_add(v_sub(v_splat(1 << 14), past), ahead),
        ahead};
}

static inline vec blended(vec cells, const spline_lanes *spline) {
    const vec here = v_pick_bytes(cells, spline->picks[1]);
    const vec left = v_sub(v_pick_bytes(cells, spline->picks[0]), here);
    const vec right = v_sub(v_pick_bytes(cells, spline->picks[2]), here);
    return v_add(here, v_add(v_mul_q15(left, spline->behind), v_mul_q15(right, spline->ahead)));
}

__attribute__((always_inline)) static inline void
spread_channels(int16_t *const out[CHANNELS], const int16_t *const cells[CHANNELS],
                channel channels, const stretch *across, int32_t count) {
    const int64_t fine_rate = across->rate >> (32 - STRETCH_BITS);
    /* One load must hold all the cells of a block of pixels. */
    if (fine_rate * (BLOCK_LANES - 1) > (BLOCK_LANES - TAPS) << STRETCH_BITS) {
        ripple_kernels_scalar.spread_row(out, cells, channels, across, count);
        return;
    }
    const int32_t rate = (int32_t)fine_rate;
    const vec along = v_mul(v_load(RAMP), v_splat(rate));
    const vec along_blocks = v_mul(v_and(v_load(RAMP), v_splat(-BLOCK_LANES)), v_splat(rate));
    const stretch at = *across;
    int16_t *const to[CHANNELS] = {out[0], out[1], out[channels - 1]};
    const int16_t *const from[CHANNELS] = {cells[0] - 1, cells[1] - 1, cells[channels - 1] - 1};
    const int32_t last = (at.columns << STRETCH_BITS) - 1;
    for (int32_t run = 0; run < count; run += WIDEST_VECTOR) {
        const int32_t run_start = stretch_position(&at, run);
        for (int32_t into = 0; into < WIDEST_VECTOR; into += LANES) {
            const int32_t start = min_int(run_start + into * rate, last);
            int32_t firsts[LANES / BLOCK_LANES];
            for (int32_t block = 0; block < LANES / BLOCK_LANES; block++) {
                firsts[block] = (start + block * BLOCK_LANES * rate) >> STRETCH_BITS;
            }
            const spline_lanes spline = spline_of(v_splat(start), along, along_blocks);
            for (channel which = 0; which < channels; which++) {
                v_store(to[which] + run + into,
                        blended(v_load_blocks(from[which], 0, firsts, 1), &spline));
            }
        }
    }
}

/* With a constant count, the loop over channels is unrolled. */
static void spread_row(int16_t *const out[CHANNELS], const int16_t *const cells[CHANNELS],
                       channel channels, const stretch *across, int32_t count) {
    if (channels == CHANNELS) {
        spread_channels(out, cells, CHANNELS, across, count);
    } else {
        spread_channels(out, cells, 2, across, count);
    }
}

static void pair_row(texel_pair *out, const uint8_t *top, const uint8_t *bottom, int32_t count) {
    /* Each texel is stored with its pair of alphas, which the next texel then overwrites. */
    int32_t x = 0;
    for (; x + LANES < count; x += LANES) {
        uint8_t zipped[LANES][8];
        for (int32_t half = 0; half < LANES; half += LANES / 2) {
            const vec above = v_load((const int16_t *)(top + (ptrdiff_t)(x + half) * 4));
            const vec below = v_load((const int16_t *)(bottom + (ptrdiff_t)(x + half) * 4));
            v_store_pixels(zipped[half], v_zip8_low(above, below), v_zip8_high(above, below));
        }
        for (int32_t i = 0; i < LANES; i++, out += PAIRS_PER_TEXEL) {
            memcpy(out, zipped[i], sizeof *zipped);
        }
    }
    ripple_kernels_scalar.pair_row(out, top + (ptrdiff_t)x * 4, bottom + (ptrdiff_t)x * 4,
                                   count - x);
}

/* A vector of pixels on its way through aim, light, look_up and store_lit. */
typedef struct pixels {
    alignas(64) int32_t texels[LANES]; /* pixels 0 to 3 of every block, then 4 to 7 */
    vec left_weights, right_weights;   /* a byte for the top texel and one for the bottom */
    vec lean, square;
    vec gain, shine, blue_shine;
} pixels;

static inline vec channel_at(const water_span *span, channel which, ptrdiff_t x) {
    vec sum = v_mul_q15(v_load(span->rows[which][0] + x), v_splat(span->row->weights[0]));
    sum = v_add(sum, v_mul_q15(v_load(span->rows[which][1] + x), v_splat(span->row->weights[1])));
    return v_add(sum, v_mul_q15(v_load(span->rows[which][2] + x), v_splat(span->row->weights[2])));
}

/* The offsets have `bits` of fraction. */
static inline void aim_at(pixels *these, vec dx, vec dy, int32_t bits, int32_t stride) {
    const vec column = v_shift_right(dx, bits);
    const vec row = v_shift_right(dy, bits);
    const vec strides = v_zip16_low(v_splat(PAIRS_PER_TEXEL), v_splat(stride));
    v_store((int16_t *)these->texels, v_dot16(v_zip16_low(column, row), strides));
    v_store((int16_t *)these->texels + LANES, v_dot16(v_zip16_high(column, row), strides));

    /* Adding 255 times a weight moves it from the low byte to the high one. */
    const vec across = v_and(v_shift_left(dx, SUBPIXEL_BITS - bits), v_splat(SUBPIXELS - 1));
    const vec down = v_and(v_shift_left(dy, SUBPIXEL_BITS - bits), v_splat(SUBPIXELS - 1));
    const vec both = v_mul_q15(v_shift_left(across, 15 - SUBPIXEL_BITS), down);
    these->right_weights = v_add(across, v_mul(both, v_splat(UINT8_MAX)));
    these->left_weights =
        v_sub(v_add(v_splat(SUBPIXELS), v_mul(down, v_splat(UINT8_MAX))), these->right_weights);
}

static inline void aim(pixels *these, const water_span *span, ptrdiff_t x) {
    const vec slope_x = channel_at(span, CHANNEL_SLOPE_X, x);
    const vec slope_y = channel_at(span, CHANNEL_SLOPE_Y, x);
    these->lean = v_add(slope_y, v_shift_right(slope_x, 1));
    these->square = v_add(v_mul_q15(slope_x, slope_x), v_mul_q15(slope_y, slope_y));
    aim_at(these, v_mul_q15(slope_x, v_splat(span->row->refraction[0])),
           v_mul_q15(slope_y, v_splat(span->row->refraction[1])), SUBPIXEL_BITS, span->stride);
}

static inline vec focus_gain(vec focus, vec square, const optics *look) {
    const vec band =
        v_sub_to_zero(v_mul_q15(v_max(focus, v_splat(0)), focus), v_shift_left(square, 2));
    return v_add(v_add(v_splat(GAIN_ONE), v_mul_q15(focus, v_splat(look->shade))),
                 v_mul_q15(band, v_splat(look->caustic)));
}

static inline void light(pixels *these, vec focused, const optics *look) {
    const vec toward = v_max(these->lean, v_splat(0));
    const vec risen = v_min(toward, v_splat(SKY_LEAN));
    const vec sky = v_mul_q15(v_mul_q15(risen, risen), v_splat(look->sky));
    const vec near_sun = v_sub_to_zero(v_mul_q15(toward, v_splat(SUN_PER_LEAN)),
                                       v_add(these->square, v_splat(SUN_SQUARE - SUN_SIZE)));
    const vec relief = v_mul_q15(these->lean, v_splat(look->relief));
    these->gain = v_add(focused, v_sub(relief, sky));
    these->shine = v_add(sky, v_mul_q15(v_mul(near_sun, near_sun), v_splat(look->glint)));
    these->blue_shine = v_add(these->shine, v_shift_right(v_abs(relief), 2));
}

/* One pixel of each block, as six pairs: the left texel's B, G and R, then the right one's. */
static inline vec fetch(const pixels *these, const texel_pair *bed, ptrdiff_t pixel) {
    return v_load_blocks((const int16_t *)(bed + pixel * PAIRS_PER_TEXEL),
                         (ptrdiff_t)BLOCK_LANES * PAIRS_PER_TEXEL,
                         these->texels + pixel / 4 * (LANES / 2) + pixel % 4, 4);
}

/* Four pixels of each block. A vector holds their four pairs of one kind, then of the next. */
typedef struct fetched {
    vec kinds[3];
} fetched;

static inline fetched fetch_four(const pixels *these, const texel_pair *bed, ptrdiff_t first) {
    const vec a = fetch(these, bed, first);
    const vec b = fetch(these, bed, first + 1);
    const vec c = fetch(these, bed, first + 2);
    const vec d = fetch(these, bed, first + 3);
    return (fetched){{v_zip32_low(v_zip16_low(a, b), v_zip16_low(c, d)),
                      v_zip32_high(v_zip16_low(a, b), v_zip16_low(c, d)),
                      v_zip32_low(v_zip16_high(a, b), v_zip16_high(c, d))}};
}

static inline vec weighed(const pixels *these, vec left_pairs, vec right_pairs) {
    return v_add(v_dot8(left_pairs, these->left_weights),
                 v_dot8(right_pairs, these->right_weights));
}

__attribute__((always_inline)) static inline void look_up(vec seen[3], const pixels *these,
                                                          const texel_pair *bed) {
    const fetched p = fetch_four(these, bed, 0);
    const fetched q = fetch_four(these, bed, 4);
    seen[0] =
        weighed(these, v_zip64_low(p.kinds[0], q.kinds[0]), v_zip64_high(p.kinds[1], q.kinds[1]));
    seen[1] =
        weighed(these, v_zip64_high(p.kinds[0], q.kinds[0]), v_zip64_low(p.kinds[2], q.kinds[2]));
    seen[2] =
        weighed(these, v_zip64_low(p.kinds[1], q.kinds[1]), v_zip64_high(p.kinds[2], q.kinds[2]));
}

static inline void store_lit(uint8_t *out, const vec seen[3], const pixels *these) {
    store_colours(out, v_add(v_mul_q15(seen[0], these->gain), these->blue_shine),
                  v_add(v_mul_q15(seen[1], these->gain), these->shine),
                  v_add(v_mul_q15(seen[2], these->gain), these->shine));
}

static inline vec light_at(const water_span *span, const int16_t weights[TAPS], ptrdiff_t x) {
    vec sum = v_mul_q15(v_load(span->light[0] + x), v_splat(weights[0]));
    sum = v_add(sum, v_mul_q15(v_load(span->light[1] + x), v_splat(weights[1])));
    return v_add(sum, v_mul_q15(v_load(span->light[2] + x), v_splat(weights[2])));
}

static inline void store_sunlit(uint8_t *out, const vec seen[3], const pixels *these,
                                const water_span *span, const light_weights *sun, ptrdiff_t x) {
    const vec light = light_at(span, sun->here, x);
    const vec fringe =
        v_sub(light_at(span, sun->aside, x + sun->side), v_mul_q15(light, v_splat(sun->less)));
    const vec per_light = v_shift_left(these->gain, 15 - LIGHT_BITS);
    const vec gain = v_add(these->gain, v_mul_q15(per_light, light));
    const vec redder = v_mul_q15(per_light, fringe);
    store_colours(out, v_add(v_mul_q15(seen[0], v_sub(gain, redder)), these->blue_shine),
                  v_add(v_mul_q15(seen[1], gain), these->shine),
                  v_add(v_mul_q15(seen[2], v_add(gain, redder)), these->shine));
}

/* Fetches into cache the memory that one vector of pixels covers. */
static inline void fetch_early(const uint8_t *row, ptrdiff_t x, ptrdiff_t pixel_bytes) {
    const ptrdiff_t cache_line = 64;
    for (ptrdiff_t byte = 0; byte < LANES * pixel_bytes; byte += cache_line) {
        __builtin_prefetch(row + x * pixel_bytes + byte, 0, 2);
    }
}

/* Into the nearest cache. Neighbours mostly share a line, so every fourth pixel is enough. */
static inline void fetch_texels_early(const pixels *these, const texel_pair *bed) {
    for (ptrdiff_t pixel = 2; pixel < LANES; pixel += 4) {
        const ptrdiff_t stored = pixel / 4 % 2 * (LANES / 2) + pixel / BLOCK_LANES * 4 + pixel % 4;
        __builtin_prefetch(bed + pixel * PAIRS_PER_TEXEL + these->texels[stored]);
    }
}

/* Three short loops, whose constants fit the registers. The processor cannot foresee the look-up's
 * addresses, and without the early fetches a frame takes twice as long. */
static void draw_water_span(uint8_t *restrict row, const water_span *restrict span,
                            const optics *restrict look) {
    pixels all[SPAN_PIXELS / LANES];
    const ptrdiff_t end = span->end;
    const texel_pair *const coming = span->bed + (ptrdiff_t)span->rows_ahead * span->stride;
    pixels *these = all;
    for (ptrdiff_t x = span->start; x < end; x += LANES) {
        fetch_early((const uint8_t *)coming, x, PAIRS_PER_TEXEL * sizeof *coming);
        aim(these++, span, x);
    }
    these = all;
    for (ptrdiff_t x = span->start; x < end; x += LANES, these++) {
        fetch_early(row, x, 4);
        fetch_texels_early(these, span->bed + x * PAIRS_PER_TEXEL);
        light(these,
              span->has_rings ? focus_gain(channel_at(span, CHANNEL_FOCUS, x), these->square, look)
                              : v_splat(GAIN_ONE),
              look);
    }
    these = all;
    const light_weights sun = span->sun ? *span->sun : (light_weights){0};
    vec seen[3];
    ptrdiff_t x = span->start;
    for (; span->sun && x + LANES <= end; x += LANES) {
        look_up(seen, these, span->bed + x * PAIRS_PER_TEXEL);
        store_sunlit(row + x * 4, seen, these++, span, &sun, x);
    }
    for (; x + LANES <= end; x += LANES) {
        look_up(seen, these, span->bed + x * PAIRS_PER_TEXEL);
        store_lit(row + x * 4, seen, these++);
    }
    if (x < end) {
        uint8_t tail[LANES * 4];
        look_up(seen, these, span->bed + x * PAIRS_PER_TEXEL);
        if (span->sun) {
            store_sunlit(tail, seen, these, span, &sun, x);
        } else {
            store_lit(tail, seen, these);
        }
        memcpy(row + x * 4, tail, (size_t)(end - x) * 4);
    }
}

static void draw_lake_span(uint8_t *restrict row, const lake_span *restrict span) {
    pixels all[SPAN_PIXELS / LANES];
    const ptrdiff_t end = span->end;
    pixels *these = all;
    for (ptrdiff_t x = span->start; x < end; x += LANES, these++) {
        const lake_look look = lake_look_at(span, x);
        aim_at(these, look.dx, look.dy, OFFSET_BITS, span->stride);
        these->gain = look.gain;
        fetch_early(row, x, 4);
        fetch_early((const uint8_t *)span->coming, x, PAIRS_PER_TEXEL * sizeof *span->coming);
        fetch_texels_early(these, span->bed + x * PAIRS_PER_TEXEL);
    }
    these = all;
    for (ptrdiff_t x = span->start; x < end; x += LANES, these++) {
        uint8_t tail[LANES * 4];
        const bool is_whole = x + LANES <= end;
        vec seen[3];
        look_up(seen, these, span->bed + x * PAIRS_PER_TEXEL);
        store_colours(is_whole ? row + x * 4 : tail, v_mul_q15(seen[0], these->gain),
                      v_mul_q15(seen[1], these->gain), v_mul_q15(seen[2], these->gain));
        if (!is_whole) {
            memcpy(row + x * 4, tail, (size_t)(end - x) * 4);
        }
    }
}

/* Blue, green, red and alpha, over and over. */
static inline vec repeated_colour(const int16_t colour[3], int32_t alpha) {
    return v_zip32_low(v_zip16_low(v_splat(colour[0]), v_splat(colour[1])),
                       v_zip16_low(v_splat(colour[2]), v_splat(alpha)));
}

static inline vec tinted(vec bytes, vec filter, vec haze) {
    const vec level = v_mul_q15(v_shift_left(bytes, LEVEL_BITS), filter);
    return v_shift_right(v_add(level, haze), LEVEL_BITS);
}

static void draw_calm_span(uint8_t *out, const uint32_t *picture, int32_t count,
                           const optics *look) {
    const vec filter = repeated_colour(look->filter, 0);
    const vec haze = repeated_colour(look->haze, UINT8_MAX << LEVEL_BITS);
    int32_t x = 0;
    for (; x + LANES / 2 <= count; x += LANES / 2) {
        const vec bytes = v_load((const int16_t *)(picture + x));
        v_store_bytes(out + (ptrdiff_t)x * 4,
                      v_pack_bytes(tinted(v_zip8_low(bytes, v_splat(0)), filter, haze),
                                   tinted(v_zip8_high(bytes, v_splat(0)), filter, haze)));
    }
    if (x < count) {
        ripple_kernels_scalar.calm_span(out + (ptrdiff_t)x * 4, picture + x, count - x, look);
    }
}

#endif
