/* The kernels in plain C: the specification that the vector kernels match bit for bit. */
#include "core/kernels/step.h"

/* The v_ operations on one number. vector.h says what each does. */
typedef int16_t vec;
#define LANES 1

static inline vec v_splat(int32_t value) {
    return (vec)value;
}

static inline vec v_add(vec a, vec b) {
    return (vec)(a + b);
}

static inline vec v_sub(vec a, vec b) {
    return (vec)(a - b);
}

static inline vec v_unsigned_mean(vec a, vec b) {
    return (vec)(((uint16_t)a + (uint16_t)b + 1) >> 1);
}

static inline vec v_mul(vec a, vec b) {
    return (vec)(a * b);
}

static inline vec v_sub_to_zero(vec a, vec b) {
    return (vec)max_int((uint16_t)a - (uint16_t)b, 0);
}

static inline vec v_min(vec a, vec b) {
    return (vec)min_int(a, b);
}

static inline vec v_max(vec a, vec b) {
    return (vec)max_int(a, b);
}

static inline vec v_abs(vec a) {
    return (vec)max_int(a, -a);
}

static inline vec v_and(vec a, vec b) {
    return (vec)(a & b);
}

static inline vec v_shift_left(vec value, int32_t bits) {
    return (vec)(value * (1 << bits));
}

static inline vec v_shift_right(vec value, int32_t bits) {
    return (vec)(value >> bits);
}

static inline vec v_mul_q15(vec a, vec b) {
    return (vec)mul_q15(a, b);
}

static inline void store_rays(int32_t *places, ray_bin *shares, vec column, vec row, int32_t stride,
                              const vec counts[4]) {
    *places = row * stride + column;
    *shares = (ray_bin)counts[0] | (ray_bin)counts[1] << 16 | (ray_bin)counts[2] << 32 |
              (ray_bin)counts[3] << 48;
}

static inline void load_counts(vec counts[2], const ray_bin *bins) {
    const ray_bin sum = bins[0] + (bins[-1] >> 16);
    counts[0] = (vec)sum;
    counts[1] = (vec)(sum >> 32);
}

#include "core/kernels/breeze.h"
#include "core/kernels/flow.h"

static void step(const step_cells *given) {
    const step_cells cells = *given;
    for (int32_t i = 0; i < cells.count; i++) {
        const int16_t *const now = cells.now + i;
        cells.before[i] =
            next_height(&cells, i, now[-1] + now[1] + now[-cells.columns] + now[cells.columns]);
    }
}

/* Draws a whole row; the caller then draws its two ends again. */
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

/* Interpolates rows of cells to `count` samples each, by a quadratic B-spline. */
static void spread_rows(row_set out, row_set cells, int32_t rows, const stretch *across,
                        int32_t count) {
    const int32_t half = 1 << 14;
    for (int32_t x = 0; x < count; x++) {
        const int32_t position = stretch_position(across, x);
        const int32_t past = (position & ((1 << STRETCH_BITS) - 1)) << (15 - STRETCH_BITS);
        const int32_t ahead = mul_q15(past, past) >> 1;
        for (int32_t which = 0; which < rows; which++) {
            const int16_t *const here = row_in(cells, which) + (position >> STRETCH_BITS);
            row_in(out, which)[x] =
                (int16_t)(here[0] + mul_q15(here[-1] - here[0], half - past + ahead) +
                          mul_q15(here[1] - here[0], ahead));
        }
    }
}

/* Pairs up the colours of two rows of pixels. */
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

/* The four texels' weights sum to SUBPIXELS. */
static int32_t weighed(texel_pair left, texel_pair right, int32_t across, int32_t down) {
    const int32_t both = mul_q15(across << (15 - SUBPIXEL_BITS), down);
    return left.top * (SUBPIXELS - across - down + both) + left.bottom * (down - both) +
           right.top * (across - both) + right.bottom * both;
}

/* One colour at an offset in subpixels. */
static int32_t seen_at(const texel_pair *bed, ptrdiff_t stride, int32_t dx, int32_t dy) {
    const texel_pair *const left =
        bed + (dy >> SUBPIXEL_BITS) * stride + (ptrdiff_t)(dx >> SUBPIXEL_BITS) * PAIRS_PER_TEXEL;
    return weighed(*left, left[PAIRS_PER_TEXEL], dx & (SUBPIXELS - 1), dy & (SUBPIXELS - 1));
}

static void look_up(vec colours[3], const pixel_span *span, ptrdiff_t x, pixel_aim aim) {
    const int32_t finer = span->kind >= SPAN_LAKE ? 1 << (SUBPIXEL_BITS - LAKE_SUBPIXEL_BITS) : 1;
    for (int32_t c = 0; c < 3; c++) {
        colours[c] = (vec)seen_at(span->bed + x * PAIRS_PER_TEXEL + c, span->stride, aim.dx * finer,
                                  aim.dy * finer);
    }
}

/* Each pixel looks up the bed where the water bends its ray to, and is lit. */
static void draw_span(uint8_t *row, const pixel_span *span) {
    const span_kind kind = span->kind == SPAN_FLOW ? SPAN_LAKE : span->kind;
    for (ptrdiff_t x = span->start; x < span->end; x++) {
        const bool is_odd = x % spacing_of(kind);
        flow_aims aims = {0};
        if (span->kind == SPAN_FLOW) {
            aims = flow_aim(&span->lake, x);
        } else {
            aims.shown = kind == SPAN_LAKE
                             ? lake_aim(&span->lake, x)
                             : pond_aim(&span->pond, span->pond.sources, kind, x, is_odd);
        }
        vec colours[3];
        look_up(colours, span, x, aims.shown);
        if (aims.into != 0) {
            vec others[3];
            look_up(others, span, x, aims.other);
            hand_over(colours, others, aims.into, course_at(&span->lake.flow, COURSE_HASTE, x));
        }
        light_pixel(colours, aims.shown, &span->pond, span->pond.sources, kind, x, is_odd);
        for (int32_t c = 0; c < 4; c++) {
            row[4 * x + c] = c < 3 ? to_byte(colours[c]) : UINT8_MAX;
        }
    }
}

/* What draw_span gives over still water, at the cost of a copy. */
static void tint_row(uint8_t *out, const uint32_t *picture, int32_t count, const water_tint *tint) {
    const uint8_t *in = (const uint8_t *)picture;
    for (int32_t x = 0; x < count; x++, out += 4, in += 4) {
        for (int32_t c = 0; c < 3; c++) {
            out[c] = to_byte((mul_q15(in[c] << LEVEL_BITS, tint->filter[c]) + tint->haze[c]) >>
                             LEVEL_BITS);
        }
        out[3] = UINT8_MAX;
    }
}

/* The rest are the steps of sprites.h. This one gives a pixel its shade, from a row of samples. */
static vec shade_across(shade_kind which, const int16_t *samples, ptrdiff_t x) {
    return mean_of(which, samples[x / 2], samples[(x + 1) / 2]);
}

/* The place on the picture that a pixel of a row of nodes shows, from the two beside it. */
static void read_map(vec place[2], const int16_t *row, int32_t x, int32_t bits) {
    const int32_t across = (x & ((1 << bits) - 1)) << (15 - bits);
    for (int32_t axis = 0; axis < 2; axis++) {
        const vec left = row[2 * (x >> bits) + axis];
        const vec right = row[2 * (x >> bits) + 2 + axis];
        place[axis] = v_add(left, v_scale(v_sub(right, left), across));
    }
}

typedef struct sheet_look_up {
    pixel_aim aim;
} sheet_look_up;

static void plan_sheet(sheet_look_up *plan, pixel_aim aim, const sheet_view *sheet) {
    (void)sheet;
    plan->aim = aim;
}

/* Only a hint to the cache. */
static void fetch_sheet_early(const sheet_look_up *plan, const sheet_view *sheet, int32_t row) {
    (void)plan;
    (void)sheet;
    (void)row;
}

/* B, G, R and A, times SUBPIXELS. */
static void look_up_sheet(vec found[4], const sheet_look_up *plan, const sheet_view *sheet) {
    const int32_t bits = LAKE_SUBPIXEL_BITS;
    const pixel_aim aim = plan->aim;
    const uint8_t *const texel =
        (const uint8_t *)(sheet->texels + (ptrdiff_t)(aim.dy >> bits) * sheet->stride +
                          (aim.dx >> bits));
    const int32_t across = aim.dx << (SUBPIXEL_BITS - bits) & (SUBPIXELS - 1);
    const int32_t down = aim.dy << (SUBPIXEL_BITS - bits) & (SUBPIXELS - 1);
    const ptrdiff_t below = (ptrdiff_t)sheet->stride * PIXEL_BYTES;
    for (ptrdiff_t c = 0; c < 4; c++) {
        const uint8_t *const left = texel + c;
        const uint8_t *const right = left + PIXEL_BYTES;
        found[c] = (vec)weighed((texel_pair){*left, left[below]},
                                (texel_pair){*right, right[below]}, across, down);
    }
}

/* Keeps a Q15 share of a pixel, and adds colours to it. None is negative. */
static void lay_over(uint8_t *out, const vec colours[3], vec kept) {
    for (int32_t c = 0; c < 3; c++) {
        out[c] = to_byte(colours[c] + mul_q15(out[c], kept));
    }
}

#include "core/kernels/sprites.h"

const kernel_table ripple_kernels_scalar = EVERY_KERNEL;

const kernel_table ripple_kernels_fallback = {.step = step,
                                              .draw_classic_row = draw_classic_row,
                                              .tint_row = tint_row,
                                              .pair_row = pair_row,
                                              .spread_rows = spread_rows};
