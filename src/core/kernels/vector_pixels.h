/* The second part of vector.h: the kernels that move pixels and samples between lanes. */
#ifndef CORE_KERNELS_VECTOR_PIXELS_H
#define CORE_KERNELS_VECTOR_PIXELS_H

#include "core/kernels/flow.h"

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

INLINED void spread(row_set out, row_set cells, int32_t rows, stretch across, int32_t count,
                    bool is_dense) {
    const int32_t rate = (int32_t)(across.rate >> (32 - STRETCH_BITS));
    const vec along = v_mul(v_load(RAMP), v_splat(rate));
    const vec along_blocks = v_mul(v_and(v_load(RAMP), v_splat(-BLOCK_LANES)), v_splat(rate));
    const int32_t last = (across.columns << STRETCH_BITS) - 1;
    for (int32_t run = 0; run < count;
         run += WIDEST_VECTOR, across.start += across.rate * WIDEST_VECTOR) {
        const int32_t run_start = stretch_position(&across, 0);
        for (int32_t which = 0; which < rows; which++) {
            /* The rows that follow are mostly the next to be spread. */
            __builtin_prefetch(row_in(cells, rows + which) + (run_start >> STRETCH_BITS));
        }
        for (int32_t into = 0; into < WIDEST_VECTOR; into += LANES) {
            const int32_t start = min_int(run_start + into * rate, last);
            int32_t firsts[LANES / BLOCK_LANES];
            for (int32_t block = 0; block < LANES / BLOCK_LANES; block++) {
                firsts[block] = (start + block * BLOCK_LANES * rate) >> STRETCH_BITS;
            }
            const spline_lanes spline = spline_of(v_splat(start), along, along_blocks);
            for (int32_t which = 0; which < rows; which++) {
                v_store(row_in(out, which) + run + into,
                        blended(row_in(cells, which), firsts, &spline, is_dense));
            }
        }
    }
}

/* The usual counts of rows have loops of their own. */
static void spread_rows(row_set out, row_set cells, int32_t rows, const stretch *across,
                        int32_t count) {
    const int64_t rate = across->rate >> (32 - STRETCH_BITS);
    if (rate > 1 << STRETCH_BITS) {
        ripple_kernels_fallback.spread_rows(out, cells, rows, across, count);
    } else if (rate * (BLOCK_LANES - 1) > (BLOCK_LANES - TAPS) << STRETCH_BITS) {
        spread(out, cells, rows, *across, count, false);
    } else if (rows == 2) {
        spread(out, cells, 2, *across, count, true);
    } else if (rows == CHANNELS) {
        spread(out, cells, CHANNELS, *across, count, true);
    } else {
        spread(out, cells, rows, *across, count, true);
    }
}

static void pair_row(texel_pair *out, const uint8_t *top, const uint8_t *bottom, int32_t count) {
    /* Each texel is stored with its pair of alphas, which the next texel then overwrites. */
    ptrdiff_t x = 0;
    for (; x + LANES / 2 < count; x += LANES / 2) {
        uint8_t zipped[LANES / 2][8];
        store_pair(zipped, v_zip8(v_load(top + x * 4), v_load(bottom + x * 4)));
        for (int32_t i = 0; i < LANES / 2; i++, out += PAIRS_PER_TEXEL) {
            memcpy(out, zipped[i], sizeof *zipped);
        }
    }
    ripple_kernels_fallback.pair_row(out, top + x * 4, bottom + x * 4, count - (int32_t)x);
}

#define RUN_PIXELS 256 /* that are aimed before any of them is looked up */

/* Where a vector of pixels looks up the bed. */
typedef struct look_up {
    alignas(64) int32_t texels[LANES]; /* in the order of places_of */
    vec left_weights, right_weights;   /* a byte for the top texel and one for the bottom */
    pixel_aim aim;                     /* only its light is kept */
} look_up;

/* The aim has `bits` of fraction. A texel's width and the stride are in pairs. */
INLINED void plan_texels(look_up *plan, pixel_aim aim, int32_t bits, int32_t width,
                         int32_t stride) {
    const vec_pair texels =
        places_of(v_shift_right(aim.dx, bits), v_shift_right(aim.dy, bits), width, stride);
    v_store(plan->texels, texels.low);
    v_store(plan->texels + LANES / 2, texels.high);

    /* Adding 255 times a weight moves it from the low byte to the high one. */
    const vec across = v_and(v_shift_left(aim.dx, SUBPIXEL_BITS - bits), v_splat(SUBPIXELS - 1));
    const vec down = v_and(v_shift_left(aim.dy, SUBPIXEL_BITS - bits), v_splat(SUBPIXELS - 1));
    const vec both = v_mul_q15(v_shift_left(across, 15 - SUBPIXEL_BITS), down);
    plan->right_weights = v_add(across, v_mul(both, v_splat(UINT8_MAX)));
    plan->left_weights =
        v_sub(v_add(v_splat(SUBPIXELS), v_mul(down, v_splat(UINT8_MAX))), plan->right_weights);
}

INLINED void plan_look_up(look_up *plan, pixel_aim aim, span_kind kind, int32_t stride,
                          bool is_gentle) {
    plan_texels(plan, aim, kind == SPAN_LAKE ? LAKE_SUBPIXEL_BITS : SUBPIXEL_BITS, PAIRS_PER_TEXEL,
                stride);
    /* Only what light_pixel reads for this kind is stored. */
    if (is_gentle) {
        return;
    }
    plan->aim.gain = aim.gain;
    if (kind != SPAN_LAKE) {
        plan->aim.shine = aim.shine;
    }
    if (kind == SPAN_POND) {
        plan->aim.blue_shine = aim.blue_shine;
    }
}

/* One pixel of each block, as six pairs: the left texel's B, G and R, then the right one's. The
 * lanes' pixels are `spacing` apart. */
INLINED vec fetch(const look_up *plan, const texel_pair *bed, ptrdiff_t spacing, ptrdiff_t lane) {
    return v_load_blocks((const int16_t *)(bed + lane * spacing * PAIRS_PER_TEXEL),
                         BLOCK_LANES * spacing * PAIRS_PER_TEXEL,
                         plan->texels + lane / 4 * (LANES / 2) + lane % 4, 4);
}

/* Four pixels of each block. A vector holds their four pairs of one kind, then of the next. */
INLINED void fetch_four(vec kinds[3], const look_up *plan, const texel_pair *bed, ptrdiff_t spacing,
                        ptrdiff_t lane) {
    const vec_pair a =
        v_zip16(fetch(plan, bed, spacing, lane), fetch(plan, bed, spacing, lane + 1));
    const vec_pair b =
        v_zip16(fetch(plan, bed, spacing, lane + 2), fetch(plan, bed, spacing, lane + 3));
    kinds[0] = v_zip32(a.low, b.low).low;
    kinds[1] = v_zip32(a.low, b.low).high;
    kinds[2] = v_zip32(a.high, b.high).low;
}

INLINED vec weighed(const look_up *plan, vec left_pairs, vec right_pairs) {
    return v_add(v_dot8(left_pairs, plan->left_weights), v_dot8(right_pairs, plan->right_weights));
}

INLINED void look_up_colours(vec colours[3], const look_up *plan, const texel_pair *bed,
                             ptrdiff_t spacing) {
    vec first[3];
    vec second[3];
    fetch_four(first, plan, bed, spacing, 0);
    fetch_four(second, plan, bed, spacing, 4);
    const vec_pair kinds[3] = {v_zip64(first[0], second[0]), v_zip64(first[1], second[1]),
                               v_zip64(first[2], second[2])};
    colours[0] = weighed(plan, kinds[0].low, kinds[1].high);
    colours[1] = weighed(plan, kinds[0].high, kinds[2].low);
    colours[2] = weighed(plan, kinds[1].low, kinds[2].high);
}

INLINED vec_pair drawn(const pixel_span *span, const sample_sources *from, span_kind kind,
                       const look_up *plan, ptrdiff_t x, bool is_odd) {
    vec colours[3];
    look_up_colours(colours, plan, span->bed + (x + is_odd) * PAIRS_PER_TEXEL, spacing_of(kind));
    light_pixel(colours, from->is_gentle ? (pixel_aim){0} : plan->aim, &span->pond, from, kind, x,
                is_odd);
    return packed(colours[0], colours[1], colours[2]);
}

/* Draws the pixels of a vector of samples. Spaced ones make a vector of even pixels and another of
 * odd ones. */
INLINED void draw_vector(uint8_t *out, const pixel_span *span, const sample_sources *from,
                         span_kind kind, const look_up *plans, ptrdiff_t x) {
    const vec_pair even = drawn(span, from, kind, plans, x, false);
    if (spacing_of(kind) == 1) {
        store_pair(out, even);
        return;
    }
    const vec_pair odd = drawn(span, from, kind, plans + 1, x, true);
    const vec_pair evens = v_zip_blocks(even.low, even.high);
    const vec_pair odds = v_zip_blocks(odd.low, odd.high);
    store_pair(out, v_zip32(evens.low, odds.low));
    store_pair(out + 2 * sizeof(vec), v_zip32(evens.high, odds.high));
}

/* Fetches the memory of `count` pixels into cache. The processor cannot foresee the look-ups'
 * addresses, and without this a frame takes a third longer. */
INLINED void fetch_early(const void *row, ptrdiff_t x, ptrdiff_t count, ptrdiff_t pixel_bytes) {
    const ptrdiff_t cache_line = 64;
    for (ptrdiff_t byte = 0; byte < count * pixel_bytes; byte += cache_line) {
        __builtin_prefetch((const uint8_t *)row + x * pixel_bytes + byte);
    }
}

/* Where there is no prefetch, a load stands in for it. So the texel must exist. */
INLINED void load_early(const texel_pair *texel) {
#ifdef LACKS_PREFETCH
    (void)*(const volatile uint8_t *)texel;
#else
    (void)texel;
#endif
}

/* A run of pixels is aimed, and then looked up, in two short loops. */
INLINED void draw_kind(uint8_t *row, pixel_span span, span_kind kind, bool has_sprites,
                       bool is_gentle) {
    sample_sources from =
        kind == SPAN_LAKE ? (sample_sources){0} : sources_with(span.pond.sources, has_sprites);
    from.is_gentle = is_gentle;
    const ptrdiff_t pixels = LANES * spacing_of(kind);
    uint8_t tail[2 * LANES * PIXEL_BYTES];
    for (int32_t start = span.start; start < span.end; start += RUN_PIXELS) {
        const ptrdiff_t end = min_int(start + RUN_PIXELS, span.end);
        look_up plans[RUN_PIXELS / LANES];
        look_up *plan = plans;
        for (ptrdiff_t x = start; x < end; x += pixels) {
            fetch_early(span.coming, x, pixels, sizeof(texel_pair[PAIRS_PER_TEXEL]));
            for (ptrdiff_t odd = 0; odd < spacing_of(kind); odd++) {
                load_early(span.coming + (x + odd * LANES) * PAIRS_PER_TEXEL);
                plan_look_up(plan++,
                             kind == SPAN_LAKE ? lake_aim(&span.lake, x)
                                               : pond_aim(&span.pond, &from, kind, x, odd),
                             kind, span.stride, is_gentle);
            }
        }
        plan = plans;
        for (ptrdiff_t x = start; x < end; x += pixels, plan += spacing_of(kind)) {
            fetch_early(row, x + 2 * (ptrdiff_t)RUN_PIXELS, pixels, PIXEL_BYTES);
            draw_vector(x + pixels <= end ? row + x * PIXEL_BYTES : tail, &span, &from, kind, plan,
                        x);
        }
    }
    const ptrdiff_t left_over = span.end % pixels;
    if (left_over > 0) {
        memcpy(row + (span.end - left_over) * PIXEL_BYTES, tail, (size_t)left_over * PIXEL_BYTES);
    }
}

/* Rows are drawn upward, and look up much the same way as the row below. A lane shears the picture,
 * so each block of pixels reads rows of its own. */
INLINED void plan_copy(look_up *plan, pixel_aim aim, const pixel_span *span, ptrdiff_t x) {
    plan_look_up(plan, aim, SPAN_LAKE, span->stride, false);
    for (ptrdiff_t middle = BLOCK_LANES / 2; middle < LANES; middle += BLOCK_LANES) {
        const int32_t texel = plan->texels[LANES / 2 + middle / BLOCK_LANES * 4];
        fetch_early(span->coming + texel, x + middle, 1, sizeof(texel_pair[PAIRS_PER_TEXEL]));
    }
}

/* In a short loop of their own, many loads wait for memory at once. */
INLINED void load_copy_early(const look_up *plan, const texel_pair *bed) {
    for (ptrdiff_t lane = 0; lane < BLOCK_LANES; lane += 2) {
        load_early(bed + lane * PAIRS_PER_TEXEL + plan->texels[lane]);
    }
}

/* As draw_kind, for flowing water. Most vectors show one copy alone, and look up no other. */
INLINED void draw_flow(uint8_t *row, pixel_span span) {
    uint8_t tail[LANES * PIXEL_BYTES];
    for (int32_t start = span.start; start < span.end; start += RUN_PIXELS) {
        const ptrdiff_t end = min_int(start + RUN_PIXELS, span.end);
        struct flow_plan {
            look_up shown, other;
            vec into;
            bool hands_over;
        } plans[RUN_PIXELS / LANES];
        struct flow_plan *plan = plans;
        for (ptrdiff_t x = start; x < end; x += LANES, plan++) {
            const flow_aims aims = flow_aim(&span.lake, x);
            plan_copy(&plan->shown, aims.shown, &span, x);
            plan->into = aims.into;
            plan->hands_over = is_any(aims.into);
            if (plan->hands_over) {
                plan_copy(&plan->other, aims.other, &span, x);
            }
        }
        plan = plans;
        for (ptrdiff_t x = start; x < end; x += LANES, plan++) {
            load_copy_early(&plan->shown, span.bed + x * PAIRS_PER_TEXEL);
            if (plan->hands_over) {
                load_copy_early(&plan->other, span.bed + x * PAIRS_PER_TEXEL);
            }
        }
        plan = plans;
        for (ptrdiff_t x = start; x < end; x += LANES, plan++) {
            fetch_early(row, x + RUN_PIXELS, LANES, PIXEL_BYTES);
            const texel_pair *const bed = span.bed + x * PAIRS_PER_TEXEL;
            vec colours[3];
            look_up_colours(colours, &plan->shown, bed, 1);
            if (plan->hands_over) {
                vec others[3];
                look_up_colours(others, &plan->other, bed, 1);
                hand_over(colours, others, plan->into, course_at(&span.lake.flow, COURSE_HASTE, x));
            }
            light_pixel(colours, plan->shown.aim, NULL, NULL, SPAN_LAKE, x, false);
            store_pair(x + LANES <= end ? row + x * PIXEL_BYTES : tail,
                       packed(colours[0], colours[1], colours[2]));
        }
    }
    const ptrdiff_t left_over = span.end % LANES;
    if (left_over > 0) {
        memcpy(row + (span.end - left_over) * PIXEL_BYTES, tail, (size_t)left_over * PIXEL_BYTES);
    }
}

INLINED void draw_pond(uint8_t *row, const pixel_span *span, bool has_sprites) {
    const shade_rows *const *const rows = span->pond.shades;
    if (span->kind == SPAN_POND) {
        draw_kind(row, *span, SPAN_POND, has_sprites, false);
    } else if (span->kind == SPAN_ON_SHADES && !has_sprites && rows[0]->is_gentle) {
        draw_kind(row, *span, SPAN_ON_SHADES, false, true);
    } else if (span->kind == SPAN_ON_SHADES) {
        draw_kind(row, *span, SPAN_ON_SHADES, has_sprites, false);
    } else if (!has_sprites && rows[0]->is_gentle && rows[1]->is_gentle) {
        draw_kind(row, *span, SPAN_AMID_SHADES, false, true);
    } else {
        draw_kind(row, *span, SPAN_AMID_SHADES, has_sprites, false);
    }
}

static void draw_span(uint8_t *row, const pixel_span *span) {
    if (span->kind == SPAN_FLOW) {
        draw_flow(row, *span);
    } else if (span->kind == SPAN_LAKE) {
        draw_kind(row, *span, SPAN_LAKE, false, false);
    } else if (span->pond.sources->has_sprites) {
        draw_pond(row, span, true);
    } else {
        draw_pond(row, span, false);
    }
}

/* Blue, green, red and alpha, over and over. */
static inline vec repeated_colour(const int16_t colour[3], int32_t alpha) {
    return v_zip32(v_zip16(v_splat(colour[0]), v_splat(colour[1])).low,
                   v_zip16(v_splat(colour[2]), v_splat(alpha)).low)
        .low;
}

static inline vec tinted(vec bytes, vec filter, vec haze) {
    const vec level = v_mul_q15(v_shift_left(bytes, LEVEL_BITS), filter);
    return v_shift_right(v_add(level, haze), LEVEL_BITS);
}

static void tint_row(uint8_t *out, const uint32_t *picture, int32_t count, const water_tint *tint) {
    const vec filter = repeated_colour(tint->filter, 0);
    const vec haze = repeated_colour(tint->haze, UINT8_MAX << LEVEL_BITS);
    ptrdiff_t x = 0;
    for (; x + LANES / 2 <= count; x += LANES / 2) {
        const vec_pair bytes = v_zip8(v_load(picture + x), v_splat(0));
        v_store(out + x * 4,
                v_pack_bytes(tinted(bytes.low, filter, haze), tinted(bytes.high, filter, haze)));
    }
    if (x < count) {
        ripple_kernels_fallback.tint_row(out + x * 4, picture + x, count - (int32_t)x, tint);
    }
}

#endif
