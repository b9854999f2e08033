/* The kernels in plain C: the specification that the vector kernels match bit for bit. */
#include "../exact.h"
#include "cells.h"

#include <string.h>

_Static_assert(-3 >> 1 == -2, "the water settles only with arithmetic shifts");

static void step_row(int16_t *before, const int16_t *now, int32_t columns, int32_t damping) {
    for (int32_t x = 0; x < columns; x++) {
        int32_t v = ((now[x - 1] + now[x + 1] + now[x - columns] + now[x + columns]) >> 1);
        v -= before[x];
        v -= v >> damping;
        before[x] = (int16_t)clamp_int(v, -RIPPLE_MAX_HEIGHT, RIPPLE_MAX_HEIGHT);
    }
}

static void draw_classic_row(uint8_t *out, const classic_row *row) {
    const int16_t *const now = row->heights;
    for (int32_t x = 0; x < row->columns; x++, out += 4) {
        const int32_t x_offset = now[x - 1] - now[x + 1];
        const int32_t y_offset = now[x - row->columns] - now[x + row->columns];
        const int32_t pixel =
            row->picture[clamp_int(row->y + y_offset, 0, row->rows - 1) * row->columns +
                         clamp_int(x + x_offset, 0, row->columns - 1)];
        store_rgb565(out, (uint32_t)((pixel & ~31) | clamp_int((pixel & 31) + x_offset, 0, 31)));
    }
}

static void spread_row(int16_t *out, const int16_t *cells, const spread_plan *plan, int32_t count) {
    for (int32_t x = 0; x < count; x++) {
        int32_t sum = 0;
        for (int32_t tap = 0; tap < TAPS; tap++) {
            sum += mul_q15(cells[plan->first_cell[x] + tap], plan->weights[tap][x]);
        }
        out[x] = (int16_t)sum;
    }
}

static int32_t channel_at(const water_span *span, channel which, int32_t x) {
    int32_t sum = 0;
    for (int32_t tap = 0; tap < TAPS; tap++) {
        sum += mul_q15(span->rows[which][tap][x], span->weights[tap]);
    }
    return sum;
}

/* Q15: how much of the sky a slope mirrors. */
static int32_t sky_share(int32_t slope_x, int32_t slope_y, const optics *look) {
    const int32_t facing = mul_q15(slope_x, SKY_TOWARD_X) + mul_q15(slope_y, SKY_TOWARD_Y);
    const int32_t risen = clamp_int(facing - SKY_START, 0, (1 << SKY_RANGE_BITS) - 1)
                          << (15 - SKY_RANGE_BITS);
    return mul_q15(mul_q15(risen, risen), look->sky);
}

/* Q15: the square of how far a slope is from the sun's, in glint radii, at most 1. */
static int32_t squared_miss(int32_t slope, int32_t sun) {
    const int32_t limit = (1 << SUN_RADIUS_BITS) - 1;
    const int32_t miss = clamp_int(slope - sun, -limit, limit) * (1 << (15 - SUN_RADIUS_BITS));
    return mul_q15(miss, miss);
}

static int32_t glint_level(int32_t slope_x, int32_t slope_y, const optics *look) {
    const int32_t near = max_int(
        INT16_MAX - squared_miss(slope_x, SUN_SLOPE_X) - squared_miss(slope_y, SUN_SLOPE_Y), 0);
    const int32_t squared = mul_q15(near, near);
    return mul_q15(mul_q15(squared, squared), look->glint);
}

/* Light gathers into thin bright bands with wide, mild shade between them. */
static int32_t focus_gain(int32_t focus, const optics *look) {
    const int32_t bright = max_int(focus, 0);
    return GAIN_ONE + mul_q15(focus + mul_q15(bright, bright) * 2, look->focus);
}

static uint8_t to_byte(int32_t level) {
    return (uint8_t)clamp_int(level >> LEVEL_BITS, 0, UINT8_MAX);
}

static void draw_water_span(uint8_t *out, const water_span *span, const optics *look) {
    static const int32_t sky_colour[3] = {SKY_BLUE, SKY_GREEN, SKY_RED};
    for (int32_t x = 0; x < span->count; x++, out += 4) {
        const int32_t slope_x = channel_at(span, CHANNEL_SLOPE_X, x);
        const int32_t slope_y = channel_at(span, CHANNEL_SLOPE_Y, x);
        const int32_t dx = mul_q15(slope_x, look->refraction);
        const int32_t dy = mul_q15(slope_y, look->refraction);
        const int32_t texel = (dy >> SUBPIXEL_BITS) * span->stride + (dx >> SUBPIXEL_BITS) + x;
        const uint8_t *const top = (const uint8_t *)(span->picture + texel);
        const uint8_t *const bottom = (const uint8_t *)(span->picture + texel + span->stride);
        const int32_t across = (dx & (SUBPIXELS - 1)) << (15 - SUBPIXEL_BITS);
        const int32_t down = dy & (SUBPIXELS - 1);
        const int32_t sky = sky_share(slope_x, slope_y, look);
        const int32_t glint = glint_level(slope_x, slope_y, look);
        const int32_t focused = focus_gain(channel_at(span, CHANNEL_FOCUS, x), look);
        const int32_t gain = focused - mul_q15(focused, sky);
        for (int32_t c = 0; c < 3; c++) {
            const int32_t left = top[c] * (SUBPIXELS - down) + bottom[c] * down;
            const int32_t right = top[c + 4] * (SUBPIXELS - down) + bottom[c + 4] * down;
            const int32_t seen = left + mul_q15(right - left, across);
            const int32_t lit = mul_q15(mul_q15(seen, gain), look->filter[c]) + look->haze[c];
            const int32_t shading = c == 0 ? mul_q15(slope_x, look->blue) : 0;
            out[c] = to_byte(lit + mul_q15(sky, sky_colour[c]) + glint + shading);
        }
        out[3] = UINT8_MAX;
    }
}

static void draw_calm_span(uint8_t *out, const uint32_t *picture, int32_t count,
                           const optics *look) {
    const uint8_t *in = (const uint8_t *)picture;
    for (int32_t x = 0; x < count; x++, out += 4, in += 4) {
        for (int32_t c = 0; c < 3; c++) {
            out[c] = to_byte(mul_q15(in[c] << LEVEL_BITS, look->filter[c]) + look->haze[c]);
        }
        out[3] = UINT8_MAX;
    }
}

const kernel_table ripple_kernels_scalar = {step_row,   draw_classic_row, blend_row,     slope_row,
                                            spread_row, draw_water_span,  draw_calm_span};
