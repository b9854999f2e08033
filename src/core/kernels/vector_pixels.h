/* The second half of vector.h: the kernels that move pixels and samples between lanes. */
#ifndef CORE_KERNELS_VECTOR_PIXELS_H
#define CORE_KERNELS_VECTOR_PIXELS_H

#include "core/kernels/lake.h"
#include "core/kernels/pond.h"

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

/* Each block of samples loads the cells from its first. Where samples are dense, one load holds all
 * three cells of each. */
INLINED vec blended(const int16_t *cells, const int32_t *firsts, const spline_lanes *spline,
                    bool is_dense) {
    vec taps[TAPS];
    for (int32_t tap = 0; tap < TAPS; tap++) {
        taps[tap] = v_pick_bytes(v_load_blocks(cells + (is_dense ? 0 : tap) - 1, 0, firsts, 1),
                                 spline->picks[is_dense ? tap : 0]);
    }
    return v_add(taps[1], v_add(v_mul_q15(v_sub(taps[0], taps[1]), spline->behind),
                                v_mul_q15(v_sub(taps[2], taps[1]), spline->ahead)));
}

INLINED void spread(int16_t *const *out, const int16_t *const *cells, int32_t rows,
                    const stretch *across, int32_t count, bool is_dense) {
    const stretch at = *across;
    const int32_t rate = (int32_t)(at.rate >> (32 - STRETCH_BITS));
    const vec along = v_mul(v_load(RAMP), v_splat(rate));
    const vec along_blocks = v_mul(v_and(v_load(RAMP), v_splat(-BLOCK_LANES)), v_splat(rate));
    int16_t *const to[CHANNELS] = {out[0], out[1], out[rows - 1]};
    const int16_t *const from[CHANNELS] = {cells[0], cells[1], cells[rows - 1]};
    const int32_t last = (at.columns << STRETCH_BITS) - 1;
    for (int32_t run = 0; run < count; run += WIDEST_VECTOR) {
        const int32_t run_start = stretch_position(&at, run);
        for (int32_t which = 0; which < rows; which++) {
            __builtin_prefetch(from[which] + (run_start >> STRETCH_BITS) + at.coming);
        }
        for (int32_t into = 0; into < WIDEST_VECTOR; into += LANES) {
            const int32_t start = min_int(run_start + into * rate, last);
            int32_t firsts[LANES / BLOCK_LANES];
            for (int32_t block = 0; block < LANES / BLOCK_LANES; block++) {
                firsts[block] = (start + block * BLOCK_LANES * rate) >> STRETCH_BITS;
            }
            const spline_lanes spline = spline_of(v_splat(start), along, along_blocks);
            for (int32_t which = 0; which < rows; which++) {
                v_store(to[which] + run + into, blended(from[which], firsts, &spline, is_dense));
            }
        }
    }
}

static void spread_rows(int16_t *const *out, const int16_t *const *cells, int32_t rows,
                        const stretch *across, int32_t count) {
    const int64_t rate = across->rate >> (32 - STRETCH_BITS);
    const bool is_dense = rate * (BLOCK_LANES - 1) <= (BLOCK_LANES - TAPS) << STRETCH_BITS;
    if (rate > 1 << STRETCH_BITS) {
        ripple_kernels_scalar.spread_rows(out, cells, rows, across, count);
    } else if (!is_dense) {
        spread(out, cells, rows, across, count, false);
    } else if (rows == CHANNELS) {
        spread(out, cells, CHANNELS, across, count, true);
    } else {
        spread(out, cells, 2, across, count, true);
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

/* Where a vector of pixels looks up the bed. */
typedef struct aimed {
    alignas(64) int32_t texels[LANES]; /* pixels 0 to 3 of every block, then 4 to 7 */
    vec left_weights, right_weights;   /* a byte for the top texel and one for the bottom */
    vec light;                         /* the pond's glint, or the lake's gain */
} aimed;

/* The offsets have `bits` of fraction. */
INLINED void aim_at(aimed *these, vec dx, vec dy, int32_t bits, int32_t stride) {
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

/* One pixel of each block, as six pairs: the left texel's B, G and R, then the right one's. The
 * lanes' pixels are `spacing` apart. */
INLINED vec fetch(const aimed *these, const texel_pair *bed, ptrdiff_t spacing, ptrdiff_t lane) {
    return v_load_blocks((const int16_t *)(bed + lane * spacing * PAIRS_PER_TEXEL),
                         BLOCK_LANES * spacing * PAIRS_PER_TEXEL,
                         these->texels + lane / 4 * (LANES / 2) + lane % 4, 4);
}

/* Four pixels of each block. A vector holds their four pairs of one kind, then of the next. */
typedef struct fetched {
    vec kinds[3];
} fetched;

INLINED fetched fetch_four(const aimed *these, const texel_pair *bed, ptrdiff_t spacing,
                           ptrdiff_t first) {
    const vec a = fetch(these, bed, spacing, first);
    const vec b = fetch(these, bed, spacing, first + 1);
    const vec c = fetch(these, bed, spacing, first + 2);
    const vec d = fetch(these, bed, spacing, first + 3);
    return (fetched){{v_zip32_low(v_zip16_low(a, b), v_zip16_low(c, d)),
                      v_zip32_high(v_zip16_low(a, b), v_zip16_low(c, d)),
                      v_zip32_low(v_zip16_high(a, b), v_zip16_high(c, d))}};
}

INLINED vec weighed(const aimed *these, vec left_pairs, vec right_pairs) {
    return v_add(v_dot8(left_pairs, these->left_weights),
                 v_dot8(right_pairs, these->right_weights));
}

INLINED void look_up(vec seen[3], const aimed *these, const texel_pair *bed, ptrdiff_t spacing) {
    const fetched p = fetch_four(these, bed, spacing, 0);
    const fetched q = fetch_four(these, bed, spacing, 4);
    seen[0] =
        weighed(these, v_zip64_low(p.kinds[0], q.kinds[0]), v_zip64_high(p.kinds[1], q.kinds[1]));
    seen[1] =
        weighed(these, v_zip64_high(p.kinds[0], q.kinds[0]), v_zip64_low(p.kinds[2], q.kinds[2]));
    seen[2] =
        weighed(these, v_zip64_low(p.kinds[1], q.kinds[1]), v_zip64_high(p.kinds[2], q.kinds[2]));
}

/* Fetches the memory of `count` pixels into cache. The processor cannot foresee the look-ups'
 * addresses, and without this a frame takes twice as long. */
INLINED void fetch_early(const void *row, ptrdiff_t x, ptrdiff_t count, ptrdiff_t pixel_bytes) {
    const ptrdiff_t cache_line = 64;
    for (ptrdiff_t byte = 0; byte < count * pixel_bytes; byte += cache_line) {
        __builtin_prefetch((const uint8_t *)row + x * pixel_bytes + byte, 0, 2);
    }
}

/* With a spacing of 2, one vector holds the even pixels and another the odd ones. */
INLINED packed_pixels pond_pixels(const pond_span *span, const aimed *these, ptrdiff_t sample,
                                  ptrdiff_t spacing, bool is_odd) {
    vec seen[3];
    look_up(seen, these + is_odd, span->bed + (sample * spacing + is_odd) * PAIRS_PER_TEXEL,
            spacing);
    const pond_light light = pond_light_at(span, sample, is_odd, these[is_odd].light);
    return pack_colours(lit(&light, 0, seen[0]), lit(&light, 1, seen[1]), lit(&light, 2, seen[2]));
}

INLINED void store_pond_pixels(uint8_t *out, const pond_span *span, const aimed *these,
                               ptrdiff_t sample, ptrdiff_t spacing) {
    const packed_pixels even = pond_pixels(span, these, sample, spacing, false);
    if (spacing == 1) {
        v_store_pixels(out, even.low, even.high);
        return;
    }
    const packed_pixels odd = pond_pixels(span, these, sample, spacing, true);
    const ptrdiff_t block = BLOCK_LANES * sizeof(int16_t);
    v_store_blocks(out, 4 * block, v_zip32_low(even.low, odd.low));
    v_store_blocks(out + block, 4 * block, v_zip32_high(even.low, odd.low));
    v_store_blocks(out + 2 * block, 4 * block, v_zip32_low(even.high, odd.high));
    v_store_blocks(out + 3 * block, 4 * block, v_zip32_high(even.high, odd.high));
}

/* Two short loops, whose constants fit the registers. */
INLINED void draw_spaced(uint8_t *row, const pond_span *span, ptrdiff_t spacing) {
    const ptrdiff_t samples = (span->end + spacing - 1) / spacing;
    aimed all[SPAN_PIXELS / LANES];
    aimed *these = all;
    for (ptrdiff_t sample = span->start / spacing; sample < samples; sample += LANES) {
        for (ptrdiff_t odd = 0; odd < spacing; odd++, these++) {
            const pond_aim aim = pond_aim_at(span, sample, odd);
            aim_at(these, aim.dx, aim.dy, SUBPIXEL_BITS, span->stride);
            these->light = aim.glint;
        }
    }
    these = all;
    ptrdiff_t sample = span->start / spacing;
    for (; (sample + LANES) * spacing <= span->end; sample += LANES, these += spacing) {
        fetch_early(span->coming, sample * spacing, LANES * spacing,
                    sizeof(texel_pair[PAIRS_PER_TEXEL]));
        fetch_early(span->next_row, sample * spacing, LANES * spacing, 4);
        store_pond_pixels(row + sample * spacing * 4, span, these, sample, spacing);
    }
    if (sample < samples) {
        uint8_t tail[2 * LANES * 4];
        store_pond_pixels(tail, span, these, sample, spacing);
        memcpy(row + sample * spacing * 4, tail, (size_t)(span->end - sample * spacing) * 4);
    }
}

static void draw_pond_span(uint8_t *row, const pond_span *given) {
    const pond_span span = *given;
    if (span.spacing == 1) {
        draw_spaced(row, &span, 1);
    } else {
        draw_spaced(row, &span, 2);
    }
}

static void draw_lake_span(uint8_t *row, const lake_span *given) {
    const lake_span span = *given;
    for (ptrdiff_t start = 0; start < span.width; start += SPAN_PIXELS) {
        const ptrdiff_t end = min_int((int32_t)start + SPAN_PIXELS, span.width);
        aimed all[SPAN_PIXELS / LANES];
        aimed *these = all;
        for (ptrdiff_t x = start; x < end; x += LANES, these++) {
            const lake_look look = lake_look_at(&span, x);
            aim_at(these, look.dx, look.dy, OFFSET_BITS, span.stride);
            these->light = look.gain;
            fetch_early(row, x, LANES, 4);
            fetch_early(span.coming, x, LANES, sizeof(texel_pair[PAIRS_PER_TEXEL]));
        }
        these = all;
        for (ptrdiff_t x = start; x < end; x += LANES, these++) {
            uint8_t tail[LANES * 4];
            const bool is_whole = x + LANES <= end;
            vec seen[3];
            look_up(seen, these, span.bed + x * PAIRS_PER_TEXEL, 1);
            store_colours(is_whole ? row + x * 4 : tail, v_mul_q15(seen[0], these->light),
                          v_mul_q15(seen[1], these->light), v_mul_q15(seen[2], these->light));
            if (!is_whole) {
                memcpy(row + x * 4, tail, (size_t)(end - x) * 4);
                break;
            }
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
