/* The water look's vector kernels: the second half of vector.h. scalar.c explains the optics. */
#ifndef CORE_KERNELS_VECTOR_WATER_H
#define CORE_KERNELS_VECTOR_WATER_H

static void spread_row(int16_t *out, const int16_t *cells, const spread_plan *plan, int32_t count) {
    if (!plan->groups_fit) {
        ripple_kernels_scalar.spread_row(out, cells, plan, count);
        return;
    }
    const spread_plan at = *plan;
    for (int32_t x = 0; x < count; x += LANES) {
        const int32_t *const starts = at.group_cell + x / SPREAD_GROUP;
        const vec near = v_load_blocks((const uint8_t *)cells, sizeof *cells, starts, 1);
        const vec first = v_load(at.byte_picks + x);
        vec sum = v_splat(0);
        for (int32_t tap = 0; tap < TAPS; tap++) {
            const vec picked = v_pick_bytes(near, v_add(first, v_splat(tap * 0x0202)));
            sum = v_add(sum, v_mul_q15(picked, v_load(at.weights[tap] + x)));
        }
        v_store(out + x, sum);
    }
}

/* All that a vector of pixels needs besides the picture. */
typedef struct aimed_pixels {
    alignas(64) int32_t texels[LANES]; /* pixels 0 to 3 of every block, then 4 to 7 */
    vec across, down, gain, sky, glint, shading;
} aimed_pixels;

static inline vec channel_at(const water_span *span, channel which, int32_t x) {
    vec sum = v_mul_q15(v_load(span->rows[which][0] + x), v_splat(span->weights[0]));
    sum = v_add(sum, v_mul_q15(v_load(span->rows[which][1] + x), v_splat(span->weights[1])));
    return v_add(sum, v_mul_q15(v_load(span->rows[which][2] + x), v_splat(span->weights[2])));
}

static inline vec sky_share(vec slope_x, vec slope_y, const optics *look) {
    const vec facing =
        v_add(v_mul_q15(slope_x, v_splat(SKY_TOWARD_X)), v_mul_q15(slope_y, v_splat(SKY_TOWARD_Y)));
    const vec risen =
        v_shift_left(v_clamp(v_sub(facing, v_splat(SKY_START)), 0, (1 << SKY_RANGE_BITS) - 1),
                     15 - SKY_RANGE_BITS);
    return v_mul_q15(v_mul_q15(risen, risen), v_splat(look->sky));
}

static inline vec squared_miss(vec slope, int32_t sun) {
    const int32_t limit = (1 << SUN_RADIUS_BITS) - 1;
    const vec miss =
        v_shift_left(v_clamp(v_sub(slope, v_splat(sun)), -limit, limit), 15 - SUN_RADIUS_BITS);
    return v_mul_q15(miss, miss);
}

static inline vec glint_level(vec slope_x, vec slope_y, const optics *look) {
    const vec near = v_max(v_sub(v_sub(v_splat(INT16_MAX), squared_miss(slope_x, SUN_SLOPE_X)),
                                 squared_miss(slope_y, SUN_SLOPE_Y)),
                           v_splat(0));
    const vec squared = v_mul_q15(near, near);
    return v_mul_q15(v_mul_q15(squared, squared), v_splat(look->glint));
}

static inline vec focus_gain(vec focus, const optics *look) {
    const vec bright = v_max(focus, v_splat(0));
    const vec sharpened = v_add(focus, v_shift_left(v_mul_q15(bright, bright), 1));
    return v_add(v_splat(GAIN_ONE), v_mul_q15(sharpened, v_splat(look->focus)));
}

static inline void aim(aimed_pixels *aimed, const water_span *span, const optics *look, int32_t x) {
    const vec slope_x = channel_at(span, CHANNEL_SLOPE_X, x);
    const vec slope_y = channel_at(span, CHANNEL_SLOPE_Y, x);
    const vec dx = v_mul_q15(slope_x, v_splat(look->refraction));
    const vec dy = v_mul_q15(slope_y, v_splat(look->refraction));
    const vec column = v_add(v_shift_right(dx, SUBPIXEL_BITS), v_load(RAMP));
    const vec row = v_shift_right(dy, SUBPIXEL_BITS);
    const vec strides = v_zip16_low(v_splat(1), v_splat(span->stride));
    v_store((int16_t *)aimed->texels, v_dot16(v_zip16_low(column, row), strides));
    v_store((int16_t *)aimed->texels + LANES, v_dot16(v_zip16_high(column, row), strides));
    aimed->across = v_shift_left(v_and(dx, v_splat(SUBPIXELS - 1)), 15 - SUBPIXEL_BITS);
    /* Two byte weights: SUBPIXELS - down for the top texel and down for the bottom one. */
    const vec down = v_and(dy, v_splat(SUBPIXELS - 1));
    aimed->down = v_add(v_sub(v_splat(SUBPIXELS), down), v_shift_left(down, 8));
    const vec focused = focus_gain(channel_at(span, CHANNEL_FOCUS, x), look);
    aimed->sky = sky_share(slope_x, slope_y, look);
    aimed->gain = v_sub(focused, v_mul_q15(focused, aimed->sky));
    aimed->glint = glint_level(slope_x, slope_y, look);
    aimed->shading = v_mul_q15(slope_x, v_splat(look->blue));
}

/* One pixel of each block as eight (top, bottom) byte pairs: B G R A left, then B G R A right. */
static inline vec four_texels(const uint32_t *picture, int32_t stride, const int32_t *texels) {
    return v_zip8_low(v_load_blocks((const uint8_t *)picture, 4, texels, 4),
                      v_load_blocks((const uint8_t *)(picture + stride), 4, texels, 4));
}

typedef struct texel_quads {
    vec blue_green[2], red_alpha[2]; /* left and right; four pixels of one colour, then the other */
} texel_quads;

static inline texel_quads four_pixels(const uint32_t *picture, int32_t stride,
                                      const int32_t *texels) {
    const vec a = four_texels(picture, stride, texels);
    const vec b = four_texels(picture, stride, texels + 1);
    const vec c = four_texels(picture, stride, texels + 2);
    const vec d = four_texels(picture, stride, texels + 3);
    const vec left[2] = {v_zip16_low(a, b), v_zip16_low(c, d)};
    const vec right[2] = {v_zip16_high(a, b), v_zip16_high(c, d)};
    return (texel_quads){{v_zip32_low(left[0], left[1]), v_zip32_low(right[0], right[1])},
                         {v_zip32_high(left[0], left[1]), v_zip32_high(right[0], right[1])}};
}

static inline vec lit_level(vec left_pairs, vec right_pairs, const aimed_pixels *aimed,
                            const optics *look, int32_t colour, int32_t sky_colour) {
    const vec left = v_dot8(left_pairs, aimed->down);
    const vec right = v_dot8(right_pairs, aimed->down);
    const vec seen = v_add(left, v_mul_q15(v_sub(right, left), aimed->across));
    const vec lit = v_mul_q15(v_mul_q15(seen, aimed->gain), v_splat(look->filter[colour]));
    const vec mirrored = v_add(v_mul_q15(aimed->sky, v_splat(sky_colour)), aimed->glint);
    return v_add(v_add(lit, v_splat(look->haze[colour])), mirrored);
}

static inline void shade(uint8_t *out, const aimed_pixels *aimed, const uint32_t *picture,
                         int32_t stride, const optics *look) {
    const texel_quads p = four_pixels(picture, stride, aimed->texels);
    const texel_quads q = four_pixels(picture, stride, aimed->texels + LANES / 2);
    const vec blue =
        lit_level(v_zip64_low(p.blue_green[0], q.blue_green[0]),
                  v_zip64_low(p.blue_green[1], q.blue_green[1]), aimed, look, 0, SKY_BLUE);
    const vec green =
        lit_level(v_zip64_high(p.blue_green[0], q.blue_green[0]),
                  v_zip64_high(p.blue_green[1], q.blue_green[1]), aimed, look, 1, SKY_GREEN);
    const vec red = lit_level(v_zip64_low(p.red_alpha[0], q.red_alpha[0]),
                              v_zip64_low(p.red_alpha[1], q.red_alpha[1]), aimed, look, 2, SKY_RED);
    store_colours(out, v_shift_right(v_add(blue, aimed->shading), LEVEL_BITS),
                  v_shift_right(green, LEVEL_BITS), v_shift_right(red, LEVEL_BITS));
}

static void draw_water_span(uint8_t *restrict out, const water_span *restrict span,
                            const optics *restrict look) {
    aimed_pixels aimed[SPAN_PIXELS / LANES];
    for (int32_t x = 0; x < span->count; x += LANES) {
        aim(&aimed[x / LANES], span, look, x);
    }
    uint8_t tail[LANES * 4];
    const int32_t whole = span->count - span->count % LANES;
    for (int32_t x = 0; x < span->count; x += LANES) {
        shade(x < whole ? out + (ptrdiff_t)x * 4 : tail, &aimed[x / LANES], span->picture + x,
              span->stride, look);
    }
    if (whole < span->count) {
        memcpy(out + (ptrdiff_t)whole * 4, tail, (size_t)(span->count - whole) * 4);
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
        const vec pixels = v_load((const int16_t *)(picture + x));
        v_store_bytes(out + (ptrdiff_t)x * 4,
                      v_pack_bytes(tinted(v_zip8_low(pixels, v_splat(0)), filter, haze),
                                   tinted(v_zip8_high(pixels, v_splat(0)), filter, haze)));
    }
    if (x < count) {
        ripple_kernels_scalar.calm_span(out + (ptrdiff_t)x * 4, picture + x, count - x, look);
    }
}

#endif
