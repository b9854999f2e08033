/* The kernels in plain C: the specification that the vector kernels match bit for bit. */
#include "core/exact.h"
#include "core/kernels/cells.h"
#include "core/kernels/one_lane.h"
#include "core/kernels/step.h"

#include "core/kernels/breeze.h"
#include "core/kernels/lake.h"
#include "core/kernels/pond.h"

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

static void spread_rows(int16_t *const *out, const int16_t *const *cells, int32_t rows,
                        const stretch *across, int32_t count) {
    const int32_t half = 1 << 14;
    for (int32_t x = 0; x < count; x++) {
        const int32_t position = stretch_position(across, x);
        const int32_t past = (position & ((1 << STRETCH_BITS) - 1)) << (15 - STRETCH_BITS);
        const int32_t ahead = mul_q15(past, past) >> 1;
        for (int32_t which = 0; which < rows; which++) {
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

static void draw_pond_span(uint8_t *row, const pond_span *span) {
    for (ptrdiff_t x = span->start; x < span->end; x++) {
        const ptrdiff_t sample = x / span->spacing;
        const bool is_between = x % span->spacing != 0;
        const pond_aim aim = pond_aim_at(span, sample, is_between);
        const pond_light light = pond_light_at(span, sample, is_between, aim.glint);
        for (int32_t c = 0; c < 3; c++) {
            const int32_t seen =
                seen_at(span->bed + x * PAIRS_PER_TEXEL + c, span->stride, aim.dx, aim.dy);
            row[4 * x + c] = to_byte(lit(&light, c, (vec)seen));
        }
        row[4 * x + 3] = UINT8_MAX;
    }
}

static void draw_lake_span(uint8_t *row, const lake_span *span) {
    const int32_t finer = 1 << (SUBPIXEL_BITS - OFFSET_BITS);
    for (ptrdiff_t x = 0; x < span->width; x++) {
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

const kernel_table ripple_kernels_scalar = EVERY_KERNEL;
