/* The vector kernels, written once. An instruction set's file defines `vec`, LANES and the v_
 * operations, then includes this. A vec is LANES 16-bit numbers, in blocks of 128 bits; the zips,
 * the pack and the byte pick work within each block, as x86's do.
 *
 *   v_sub_to_zero   a - b as unsigned numbers, and no less than 0
 *   v_unsigned_mean rounded up
 *   v_mul_q15       a * b / 32768, rounded
 *   v_dot8, 16      multiplies bytes, or 16-bit lanes, and adds neighbours into lanes twice as wide
 *   v_zipN_low      interleaves the N-bit pieces of the low halves of a and b; _high likewise
 *   v_pack_bytes    a then b, saturated to unsigned bytes
 *   v_pick_bytes    the bytes of a that b numbers
 *   v_load_blocks   block i from base + i * advance + indices[i * gap]
 *   v_store_blocks  block i at to + i * advance bytes
 *   v_store_pixels  the blocks of low and high, alternately
 *   v_gather16      table entries at the 32-bit indices in low and high, block by block */
#ifndef CORE_KERNELS_VECTOR_H
#define CORE_KERNELS_VECTOR_H

#include "core/kernels/cells.h"

#include <stdalign.h>
#include <string.h>

enum {
    BLOCK_LANES = 8
};

static const int16_t RAMP[WIDEST_VECTOR] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                            11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                            22, 23, 24, 25, 26, 27, 28, 29, 30, 31};

static inline void v_store(int16_t *to, vec value) {
    v_store_bytes((uint8_t *)to, value);
}

#include "core/kernels/lanes.h"

/* Pixels 0 to 3 of every block, and then 4 to 7. */
typedef struct packed_pixels {
    vec low, high;
} packed_pixels;

/* Levels past 0 to 255 saturate. */
static inline packed_pixels pack_colours(vec blue, vec green, vec red) {
    const vec blue_red = v_pack_bytes(blue, red);
    const vec green_alpha = v_pack_bytes(green, v_splat(UINT8_MAX));
    const vec blue_green = v_zip8_low(blue_red, green_alpha);
    const vec red_alpha = v_zip8_high(blue_red, green_alpha);
    return (packed_pixels){v_zip16_low(blue_green, red_alpha), v_zip16_high(blue_green, red_alpha)};
}

static inline void store_colours(uint8_t *out, vec blue, vec green, vec red) {
    const packed_pixels packed = pack_colours(blue, green, red);
    v_store_pixels(out, packed.low, packed.high);
}

static inline vec half_around(const int16_t *now, int32_t columns) {
    const vec around = v_add(v_add(v_load(now - 1), v_load(now + 1)),
                             v_add(v_load(now - columns), v_load(now + columns)));
    return v_shift_right(around, 1);
}

static inline vec damped(vec v, int32_t damping) {
    return v_clamp(v_sub(v, v_shift_right(v, damping)), -RIPPLE_MAX_HEIGHT, RIPPLE_MAX_HEIGHT);
}

static inline vec stepped(const int16_t *before, const int16_t *now, int32_t columns,
                          int32_t damping) {
    return damped(v_sub(half_around(now, columns), v_load(before)), damping);
}

static void step_row(int16_t *before, const int16_t *now, int32_t columns, int32_t damping) {
    if (columns < LANES) {
        ripple_kernels_scalar.step_row(before, now, columns, damping);
        return;
    }
    /* The last vector may overlap the one before it, so it is found before any is stored. */
    const int32_t last = columns - LANES;
    const vec tail = stepped(before + last, now + last, columns, damping);
    for (int32_t x = 0; x < last; x += LANES) {
        v_store(before + x, stepped(before + x, now + x, columns, damping));
    }
    v_store(before + last, tail);
}

static inline vec dragged(vec v, const int16_t *before, const int16_t *drag) {
    const vec slowed = v_sub(v, v_mul_q15(v_sub(v, v_load(before)), v_load(drag)));
    return v_sub(slowed, v_and(slowed, v_shift_right(v_load(drag), 15)));
}

static void drag_row(int16_t *before, const int16_t *now, const int16_t *drag, int32_t columns,
                     int32_t damping) {
    if (columns < LANES) {
        ripple_kernels_scalar.drag_row(before, now, drag, columns, damping);
        return;
    }
    const int32_t last = columns - LANES;
    const vec tail =
        dragged(stepped(before + last, now + last, columns, damping), before + last, drag + last);
    for (int32_t x = 0; x < last; x += LANES) {
        v_store(before + x,
                dragged(stepped(before + x, now + x, columns, damping), before + x, drag + x));
    }
    v_store(before + last, tail);
}

/* -1 where they are, and elsewhere 0. */
static inline vec both_negative(vec a, vec b) {
    return v_shift_right(v_and(a, b), 15);
}

static inline vec lagged(const int16_t *before, const int16_t *now, const int16_t *lag,
                         const int16_t *drag, int32_t x, int32_t columns, int32_t damping) {
    const vec half = half_around(now + x, columns);
    const vec pull = v_sub(half, v_shift_left(v_load(now + x), 1));
    /* Bit 14 of the product says whether v_mul_q15 rounded it up. */
    const vec rounding = v_shift_right(v_shift_left(v_mul(pull, v_load(lag + x)), 1), 15);
    const vec held_back = v_add(v_mul_q15(pull, v_load(lag + x)), rounding);
    vec v = v_sub(v_add(half, held_back), v_load(before + x));
    v = v_sub(v, both_negative(v_sub(v_load(lag + x), v_splat(FRICTION_LAG)),
                               v_sub(v, v_load(before + x))));
    v = v_add(v, both_negative(v_load(lag + x), v_sub(v_splat(0), v)));
    v = damped(v, damping);
    return drag ? dragged(v, before + x, drag + x) : v;
}

static void shallow_row(int16_t *before, const int16_t *now, const int16_t *lag,
                        const int16_t *drag, int32_t columns, int32_t damping) {
    if (columns < LANES) {
        ripple_kernels_scalar.shallow_row(before, now, lag, drag, columns, damping);
        return;
    }
    const int32_t last = columns - LANES;
    const vec tail = lagged(before, now, lag, drag, last, columns, damping);
    for (int32_t x = 0; x < last; x += LANES) {
        v_store(before + x, lagged(before, now, lag, drag, x, columns, damping));
    }
    v_store(before + last, tail);
}

/* Repeats the top bits of a number of `bits` bits to make 8. */
static inline vec widened(vec value, int32_t bits) {
    return v_add(v_shift_left(value, 8 - bits), v_shift_right(value, 2 * bits - 8));
}

static void draw_classic_row(uint8_t *out, const classic_row *row) {
    const int32_t columns = row->columns;
    if (columns < LANES) {
        ripple_kernels_scalar.classic_row(out, row);
        return;
    }
    const classic_row at = *row;
    const vec strides = v_zip16_low(v_splat(1), v_splat(columns));
    for (int32_t next = 0; next < columns; next += LANES) {
        const int32_t x = next < columns - LANES ? next : columns - LANES;
        const int16_t *const now = at.heights + x;
        const vec x_offset = v_sub(v_load(now - 1), v_load(now + 1));
        const vec y_offset = v_sub(v_load(now - columns), v_load(now + columns));
        const vec across =
            v_clamp(v_add(v_add(v_splat(x), v_load(RAMP)), x_offset), 0, columns - 1);
        const vec down = v_clamp(v_add(v_splat(at.y), y_offset), 0, at.rows - 1);
        const vec pixel = v_gather16(at.picture, v_dot16(v_zip16_low(across, down), strides),
                                     v_dot16(v_zip16_high(across, down), strides));
        const vec blue = v_clamp(v_add(v_and(pixel, v_splat(31)), x_offset), 0, 31);
        const vec green = v_and(v_shift_right(pixel, 5), v_splat(63));
        const vec red = v_and(v_shift_right(pixel, 11), v_splat(31));
        store_colours(out + (ptrdiff_t)x * 4, widened(blue, 5), widened(green, 6), widened(red, 5));
    }
}

/* Each ray's bin, and its four counts. Both are stored in the same order, whichever that is. */
static inline void store_rays(int32_t *places, ray_bin *shares, vec column, vec row, int32_t stride,
                              const vec counts[4]) {
    const vec strides = v_zip16_low(v_splat(1), v_splat(stride));
    const vec tops[2] = {v_zip16_low(counts[0], counts[1]), v_zip16_high(counts[0], counts[1])};
    const vec bottoms[2] = {v_zip16_low(counts[2], counts[3]), v_zip16_high(counts[2], counts[3])};
    v_store_bytes((uint8_t *)places, v_dot16(v_zip16_low(column, row), strides));
    v_store_bytes((uint8_t *)(places + LANES / 2), v_dot16(v_zip16_high(column, row), strides));
    for (ptrdiff_t half = 0; half < 2; half++) {
        v_store_pixels((uint8_t *)(shares + half * (LANES / 2)),
                       v_zip32_low(tops[half], bottoms[half]),
                       v_zip32_high(tops[half], bottoms[half]));
    }
}

/* What has landed in each bin and in the one below it, with its left neighbour's shares of both. */
static inline void load_counts(vec counts[2], const ray_bin *bins) {
    static const int32_t FIRST[] = {0};
    const ptrdiff_t per_bin = sizeof *bins / sizeof(int16_t);
    vec twos[4];
    for (ptrdiff_t i = 0; i < 4; i++) {
        const int16_t *const own = (const int16_t *)(bins + 2 * i);
        twos[i] = v_add(v_load_blocks(own, BLOCK_LANES * per_bin, FIRST, 0),
                        v_load_blocks(own - per_bin + 1, BLOCK_LANES * per_bin, FIRST, 0));
    }
    vec here[2];
    vec below[2];
    for (ptrdiff_t i = 0; i < 2; i++) {
        const vec evens = v_zip16_low(twos[2 * i], twos[2 * i + 1]);
        const vec odds = v_zip16_high(twos[2 * i], twos[2 * i + 1]);
        here[i] = v_zip16_low(evens, odds);
        below[i] = v_zip16_high(evens, odds);
    }
    counts[0] = v_zip64_low(here[0], here[1]);
    counts[1] = v_zip64_low(below[0], below[1]);
}

#include "core/kernels/breeze.h"
#include "core/kernels/vector_pixels.h"

#endif
