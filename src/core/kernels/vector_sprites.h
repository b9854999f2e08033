/* The last part of vector.h: the steps of sprites.h that move numbers between lanes. */
#ifndef CORE_KERNELS_VECTOR_SPRITES_H
#define CORE_KERNELS_VECTOR_SPRITES_H

#include "core/kernels/vector_pixels.h"

typedef look_up sheet_look_up;

INLINED vec_pair in_order(vec_pair zipped) {
    return v_zip_blocks(zipped.low, zipped.high);
}

INLINED vec shade_across(shade_kind which, const int16_t *samples, ptrdiff_t x) {
    const vec even = v_load(samples + (x >> 1));
    const vec next = v_load(samples + (x >> 1) + 1);
    return in_order(v_zip16(even, mean_of(which, even, next))).low;
}

/* Each block lies in one square, and loads the two nodes at its sides. */
INLINED void read_map(vec place[2], const int16_t *row, int32_t x, int32_t bits) {
    int32_t firsts[LANES / BLOCK_LANES];
    for (int32_t block = 0; block < LANES / BLOCK_LANES; block++) {
        firsts[block] = 2 * ((x + block * BLOCK_LANES) >> bits);
    }
    const vec nodes = v_load_blocks(row, 0, firsts, 1);
    const vec twos = v_zip16(nodes, nodes).low;
    const vec_pair fours = v_zip32(twos, twos);
    const vec_pair left = v_zip64(fours.low, fours.low);
    const vec_pair right = v_zip64(fours.high, fours.high);
    const vec across = v_and(v_mul(v_add(v_load(RAMP), v_splat(x)), v_splat(1 << (15 - bits))),
                             v_splat(INT16_MAX));
    place[0] = v_add(left.low, v_mul_q15(v_sub(right.low, left.low), across));
    place[1] = v_add(left.high, v_mul_q15(v_sub(right.high, left.high), across));
}

INLINED void plan_sheet(look_up *plan, pixel_aim aim, const sheet_view *sheet) {
    plan_texels(plan, aim, LAKE_SUBPIXEL_BITS, 2, 2 * sheet->stride);
}

/* A turned sprite crosses the rows of its sheet, which the processor cannot foresee. So one column
 * in four fetches both rows of what the next strip will look up. */
INLINED void fetch_sheet_early(const look_up *plan, const sheet_view *sheet, int32_t row) {
    for (int32_t below = 0; below < 2; below++) {
        /* As a number, since it may lie outside the sheet. */
        const uintptr_t coming = (uintptr_t)sheet->texels +
                                 (uintptr_t)(sheet->coming + below * sheet->stride) * PIXEL_BYTES;
        for (ptrdiff_t lane = 0; lane < LANES; lane += 4) {
            const int32_t place = plan->texels[lane + (row & 3)];
            /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
            __builtin_prefetch((const void *)(coming + (uintptr_t)place * sizeof(int16_t)), 0, 2);
        }
    }
}

/* One pixel of each block, as the pairs of its left texel and then those of its right one. */
INLINED vec fetch_sheet(const look_up *plan, const sheet_view *sheet, ptrdiff_t lane) {
    const int32_t *const places = plan->texels + lane / 4 * (LANES / 2) + lane % 4;
    return v_zip8(v_load_blocks((const int16_t *)sheet->texels, 0, places, 4),
                  v_load_blocks((const int16_t *)(sheet->texels + sheet->stride), 0, places, 4))
        .low;
}

INLINED void look_up_sheet(vec found[4], const look_up *plan, const sheet_view *sheet) {
    vec_pair fours[2][2];
    for (ptrdiff_t half = 0; half < 2; half++) {
        const vec_pair a =
            v_zip16(fetch_sheet(plan, sheet, 4 * half), fetch_sheet(plan, sheet, 4 * half + 1));
        const vec_pair b =
            v_zip16(fetch_sheet(plan, sheet, 4 * half + 2), fetch_sheet(plan, sheet, 4 * half + 3));
        fours[half][0] = v_zip32(a.low, b.low);
        fours[half][1] = v_zip32(a.high, b.high);
    }
    const vec_pair pairs[4] = {
        v_zip64(fours[0][0].low, fours[1][0].low), v_zip64(fours[0][0].high, fours[1][0].high),
        v_zip64(fours[0][1].low, fours[1][1].low), v_zip64(fours[0][1].high, fours[1][1].high)};
    for (ptrdiff_t i = 0; i < 2; i++) {
        found[2 * i] = weighed(plan, pairs[i].low, pairs[i + 2].low);
        found[2 * i + 1] = weighed(plan, pairs[i].high, pairs[i + 2].high);
    }
}

/* Blue and red are the low bytes of a pixel's two lanes, and green and alpha the high ones. */
INLINED void lay_on_half(uint8_t *out, vec low_bytes, vec high_bytes, vec kept) {
    const vec under = v_load(out);
    const vec most = v_splat(UINT8_MAX);
    const vec low = v_add(low_bytes, v_mul_q15(v_and(under, most), kept));
    const vec high = v_add(high_bytes, v_mul_q15(v_and(v_shift_right(under, 8), most), kept));
    v_store(out, v_add(v_min(low, most), v_shift_left(v_min(high, most), 8)));
}

INLINED void lay_over(uint8_t *out, const vec colours[3], vec kept) {
    const vec_pair shares = in_order(v_zip16(kept, kept));
    const vec_pair low = in_order(v_zip16(colours[0], colours[2]));
    const vec_pair high = in_order(v_zip16(colours[1], v_splat(UINT8_MAX)));
    lay_on_half(out, low.low, high.low, shares.low);
    lay_on_half(out + sizeof(vec), low.high, high.high, shares.high);
}

#include "core/kernels/sprites.h"

#endif
