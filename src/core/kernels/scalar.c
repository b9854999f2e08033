/* The kernels in plain C: the specification that the vector kernels match bit for bit. */
#include "core/exact.h"
#include "core/kernels/cells.h"
#include "core/kernels/one_lane.h"
#include "core/kernels/step.h"

#include "core/kernels/lake.h"
#include "core/kernels/light.h"

#include <string.h>

static inline int32_t half_around(const int16_t *now, int32_t columns) {
    return (now[-1] + now[1] + now[-columns] + now[columns]) >> 1;
}

static void step_row(int16_t *before, const int16_t *now, int32_t columns, int32_t damping) {
    for (int32_t x = 0; x < columns; x++) {
        before[x] = (int16_t)damped_height(half_around(now + x, columns) - before[x], damping);
    }
}

static void drag_row(int16_t *before, const int16_t *now, const int16_t *drag, int32_t columns,
                     int32_t damping) {
    for (int32_t x = 0; x < columns; x++) {
        const int32_t v = damped_height(half_around(now + x, columns) - before[x], damping);
        before[x] = (int16_t)dragged_height(v, before[x], drag[x]);
    }
}

static void shallow_row(int16_t *before, const int16_t *now, const int16_t *lag,
                        const int16_t *drag, int32_t columns, int32_t damping) {
    for (int32_t x = 0; x < columns; x++) {
        const int32_t half = half_around(now + x, columns);
        const int32_t v = damped_height(shallow_height(half, now[x], before[x], lag[x]), damping);
        before[x] = (int16_t)(drag ? dragged_height(v, before[x], drag[x]) : v);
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

static void spread_row(int16_t *const out[CHANNELS], const int16_t *const cells[CHANNELS],
                       channel channels, const stretch *across, int32_t count) {
    const int32_t half = 1 << 14;
    for (int32_t x = 0; x < count; x++) {
        const int32_t position = stretch_position(across, x);
        const int32_t past = (position & ((1 << STRETCH_BITS) - 1)) << (15 - STRETCH_BITS);
        const int32_t ahead = mul_q15(past, past) >> 1;
        for (channel which = 0; which < channels; which++) {
            const int16_t *const here = cells[which] + (position >> STRETCH_BITS);
            out[which][x] = (int16_t)(here[0] + mul_q15(here[-1] - here[0], half - past + ahead) +
                                      mul_q15(here[1] - here[0], ahead));
        }
    }
}

static void pair_row(texel_pair *out, const uint8_t *top, const uint8_t *bottom, int32_t count) {
    for (int32_t x = 0; x < count; x++, top += 4, bottom += 4) {
        for (int32_t c = 0; c < PAIRS_PER_TEXEL; c++) {
            *out++ = (texel_pair){top[c], bottom[c]};
        }
    }
}

static int32_t channel_at(const water_span *span, channel which, int32_t x) {
    int32_t sum = 0;
    for (int32_t tap = 0; tap < TAPS; tap++) {
        sum += mul_q15(span->rows[which][tap][x], span->row->weights[tap]);
    }
    return sum;
}

static int32_t sky_level(int32_t lean, const optics *look) {
    const int32_t risen = clamp_int(lean, 0, SKY_LEAN);
    return mul_q15(mul_q15(risen, risen), look->sky);
}

static int32_t glint_level(int32_t lean, int32_t square, const optics *look) {
    const int32_t near = max_int(mul_q15(lean, SUN_PER_LEAN) - square + SUN_SIZE - SUN_SQUARE, 0);
    return mul_q15(near * near, look->glint);
}

/* Light gathers into a thin band along each crest, where the focus outweighs the slope, with wide,
 * mild shade between. */
static int32_t focus_gain(int32_t focus, int32_t square, const optics *look) {
    const int32_t band = max_int(mul_q15(max_int(focus, 0), focus) - 4 * square, 0);
    return GAIN_ONE + mul_q15(focus, look->shade) + mul_q15(band, look->caustic);
}

static int32_t light_at(const water_span *span, const int16_t weights[TAPS], int32_t x) {
    int32_t light = 0;
    for (int32_t tap = 0; tap < TAPS; tap++) {
        light += mul_q15(span->light[tap][x], weights[tap]);
    }
    return light;
}

static uint8_t to_byte(int32_t level) {
    return (uint8_t)clamp_int(level, 0, UINT8_MAX);
}

/* One colour at an offset in subpixels. The four texels' weights sum to SUBPIXELS. */
static int32_t seen_at(const texel_pair *bed, ptrdiff_t stride, int32_t dx, int32_t dy) {
    const texel_pair *const left =
        bed + (dy >> SUBPIXEL_BITS) * stride + (ptrdiff_t)(dx >> SUBPIXEL_BITS) * PAIRS_PER_TEXEL;
    const texel_pair *const right = left + PAIRS_PER_TEXEL;
    const int32_t across = dx & (SUBPIXELS - 1);
    const int32_t down = dy & (SUBPIXELS - 1);
    const int32_t both = mul_q15(across << (15 - SUBPIXEL_BITS), down);
    return left->top * (SUBPIXELS - across - down + both) + left->bottom * (down - both) +
           right->top * (across - both) + right->bottom * both;
}

static void draw_water_span(uint8_t *row, const water_span *span, const optics *look) {
    for (int32_t x = span->start; x < span->end; x++) {
        uint8_t *const out = row + (ptrdiff_t)x * 4;
        const int32_t slope_x = channel_at(span, CHANNEL_SLOPE_X, x);
        const int32_t slope_y = channel_at(span, CHANNEL_SLOPE_Y, x);
        const int32_t dx = mul_q15(slope_x, span->row->refraction[0]);
        const int32_t dy = mul_q15(slope_y, span->row->refraction[1]);
        const int32_t lean = slope_y + (slope_x >> 1);
        const int32_t square = mul_q15(slope_x, slope_x) + mul_q15(slope_y, slope_y);
        const int32_t sky = sky_level(lean, look);
        const int32_t relief = mul_q15(lean, look->relief);
        /* What the surface mirrors, it does not let through. */
        const int32_t focus = span->has_rings ? channel_at(span, CHANNEL_FOCUS, x) : 0;
        const int32_t gain = focus_gain(focus, square, look) + relief - sky;
        const light_weights *const sun = span->sun;
        const int32_t light = sun ? light_at(span, sun->here, x) : 0;
        const int32_t fringe =
            sun ? light_at(span, sun->aside, x + sun->side) - mul_q15(light, sun->less) : 0;
        const int32_t lit = gain + mul_q15(gain * (1 << (15 - LIGHT_BITS)), light);
        const int32_t redder = mul_q15(gain * (1 << (15 - LIGHT_BITS)), fringe);
        const int32_t shine = sky + glint_level(lean, square, look);
        for (int32_t c = 0; c < 3; c++) {
            const int32_t seen =
                seen_at(span->bed + (ptrdiff_t)x * PAIRS_PER_TEXEL + c, span->stride, dx, dy);
            const int32_t blue_shading = c == 0 ? max_int(relief, -relief) >> 2 : 0;
            out[c] = to_byte(mul_q15(seen, lit + (c - 1) * redder) + shine + blue_shading);
        }
        out[3] = UINT8_MAX;
    }
}

static void draw_lake_span(uint8_t *row, const lake_span *span) {
    const int32_t finer = 1 << (SUBPIXEL_BITS - OFFSET_BITS);
    for (ptrdiff_t x = span->start; x < span->end; x++) {
        const lake_look look = lake_look_at(span, x);
        for (int32_t c = 0; c < 3; c++) {
            const int32_t seen = seen_at(span->bed + x * PAIRS_PER_TEXEL + c, span->stride,
                                         look.dx * finer, look.dy * finer);
            row[4 * x + c] = to_byte(mul_q15(seen, look.gain));
        }
        row[4 * x + 3] = UINT8_MAX;
    }
}

static void draw_calm_span(uint8_t *out, const uint32_t *picture, int32_t count,
                           const optics *look) {
    const uint8_t *in = (const uint8_t *)picture;
    for (int32_t x = 0; x < count; x++, out += 4, in += 4) {
        for (int32_t c = 0; c < 3; c++) {
            out[c] = to_byte((mul_q15(in[c] << LEVEL_BITS, look->filter[c]) + look->haze[c]) >>
                             LEVEL_BITS);
        }
        out[3] = UINT8_MAX;
    }
}

const kernel_table ripple_kernels_scalar = {
    step_row,  drag_row,   shallow_row, draw_classic_row, blend_row,
    slope_row, spread_row, pair_row,    draw_water_span,  draw_calm_span,
    swap_row,  finish_row, sample_row,  LIGHT_KERNELS,    LAKE_KERNELS};
