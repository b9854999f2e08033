/* The vector kernels, written once. An instruction set's file defines `vec`, LANES and the v_
 * operations, then includes this. A vec is LANES 16-bit numbers, in blocks of 128 bits; the zips,
 * the pack and the byte pick work within each block, as x86's do.
 *
 *   v_sub_to_zero   a - b as unsigned numbers, and no less than 0
 *   v_unsigned_mean rounded up
 *   v_mul_q15       a * b / 32768, rounded
 *   v_dot8, 16      multiplies bytes, or 16-bit lanes, and adds neighbours into lanes twice as wide
 *   v_zip8 to 64    interleaves pieces of that many bits, from the low halves and from the high
 *   v_pack_bytes    a then b, saturated to unsigned bytes
 *   v_pick_bytes    the bytes of a that b numbers
 *   v_load_blocks   block i from base + i * advance + indices[i * gap]
 *   v_zip_blocks    the blocks of a and b, alternately
 *   v_gather16      table entries at the 32-bit indices in low and high, block by block */
#ifndef CORE_KERNELS_VECTOR_H
#define CORE_KERNELS_VECTOR_H

#include "core/kernels/lanes.h"

#define BLOCK_LANES 8

#if LANES == BLOCK_LANES
static inline vec v_load_blocks(const int16_t *base, ptrdiff_t advance, const int32_t *indices,
                                ptrdiff_t gap) {
    (void)advance;
    (void)gap;
    return v_load(base + indices[0]);
}

static inline vec_pair v_zip_blocks(vec a, vec b) {
    return (vec_pair){a, b};
}

static inline vec v_gather16(const uint16_t *table, vec low, vec high) {
    int32_t at[LANES];
    v_store(at, low);
    v_store(at + LANES / 2, high);
    return v_load((const uint16_t[]){table[at[0]], table[at[1]], table[at[2]], table[at[3]],
                                     table[at[4]], table[at[5]], table[at[6]], table[at[7]]});
}
#endif

/* Stores what a zip has made in the order of the lanes that it came from. */
static inline void store_pair(void *to, vec_pair zipped) {
    const vec_pair ordered = v_zip_blocks(zipped.low, zipped.high);
    v_store(to, ordered.low);
    v_store((uint8_t *)to + sizeof(vec), ordered.high);
}

/* Pixels of 4 bytes. Levels past 0 to 255 saturate. */
static inline vec_pair packed(vec blue, vec green, vec red) {
    const vec_pair halves =
        v_zip8(v_pack_bytes(blue, red), v_pack_bytes(green, v_splat(UINT8_MAX)));
    return v_zip16(halves.low, halves.high);
}

/* column * width + row * stride, in 32 bits: lanes 0 to 3 of every block, and then 4 to 7. */
static inline vec_pair places_of(vec column, vec row, int32_t width, int32_t stride) {
    const vec strides = v_zip16(v_splat(width), v_splat(stride)).low;
    const vec_pair both = v_zip16(column, row);
    return (vec_pair){v_dot16(both.low, strides), v_dot16(both.high, strides)};
}

/* -1 where they are, and elsewhere 0. */
static inline vec both_negative(vec a, vec b) {
    return v_shift_right(v_and(a, b), 15);
}

/* As next_height. */
INLINED vec next_heights(const step_cells *cells, ptrdiff_t i, bool has_lag) {
    const int16_t *const now = cells->now + i;
    const vec before = v_load(cells->before + i);
    const vec around = v_add(v_add(v_load(now - 1), v_load(now + 1)),
                             v_add(v_load(now - cells->columns), v_load(now + cells->columns)));
    vec v = v_sub(v_shift_right(around, 1), before);
    if (has_lag) {
        const vec lag = v_load(cells->lag + i);
        const vec pull = v_sub(v_shift_right(around, 1), v_shift_left(v_load(now), 1));
        /* Bit 14 of the product says whether v_mul_q15 rounded it up. */
        const vec rounding = v_shift_right(v_shift_left(v_mul(pull, lag), 1), 15);
        v = v_add(v, v_add(v_mul_q15(pull, lag), rounding));
        v = v_sub(v, both_negative(v_sub(lag, v_splat(FRICTION_LAG)), v_sub(v, before)));
        v = v_add(v, both_negative(lag, v_sub(v_splat(0), v)));
    }
    v = v_clamp(v_sub(v, v_shift_right(v, cells->damping)), -RIPPLE_MAX_HEIGHT, RIPPLE_MAX_HEIGHT);
    if (cells->drag) {
        const vec drag = v_load(cells->drag + i);
        v = v_sub(v, v_mul_q15(v_sub(v, before), drag));
        v = v_sub(v, v_and(v, v_shift_right(drag, 15)));
    }
    return v;
}

/* The last vector may overlap the one before it, so it is found before any is stored. */
INLINED void step_vectors(step_cells cells, bool has_lag) {
    const ptrdiff_t last = cells.count - LANES;
    const vec tail = next_heights(&cells, last, has_lag);
    for (ptrdiff_t i = 0; i < last; i += LANES) {
        v_store(cells.before + i, next_heights(&cells, i, has_lag));
    }
    v_store(cells.before + last, tail);
}

static void step(const step_cells *cells) {
    if (cells->count < LANES) {
        ripple_kernels_fallback.step(cells);
    } else if (cells->lag) {
        step_vectors(*cells, true);
    } else {
        step_vectors(*cells, false);
    }
}

/* Repeats the top bits of a number of `bits` bits to make 8. */
static inline vec widened(vec value, int32_t bits) {
    return v_add(v_shift_left(value, 8 - bits), v_shift_right(value, 2 * bits - 8));
}

static void draw_classic_row(uint8_t *out, const classic_row *row) {
    const int32_t columns = row->columns;
    if (columns < LANES) {
        ripple_kernels_fallback.draw_classic_row(out, row);
        return;
    }
    const classic_row at = *row;
    for (int32_t next = 0; next < columns; next += LANES) {
        const int32_t x = next < columns - LANES ? next : columns - LANES;
        const int16_t *const now = at.heights + x;
        const vec x_offset = v_sub(v_load(now - 1), v_load(now + 1));
        const vec y_offset = v_sub(v_load(now - columns), v_load(now + columns));
        const vec across =
            v_clamp(v_add(v_add(v_splat(x), v_load(RAMP)), x_offset), 0, columns - 1);
        const vec down = v_clamp(v_add(v_splat(at.y), y_offset), 0, at.rows - 1);
        const vec_pair places = places_of(across, down, 1, columns);
        const vec pixel = v_gather16(at.picture, places.low, places.high);
        const vec blue = v_clamp(v_add(v_and(pixel, v_splat(31)), x_offset), 0, 31);
        const vec green = v_and(v_shift_right(pixel, 5), v_splat(63));
        const vec red = v_and(v_shift_right(pixel, 11), v_splat(31));
        store_pair(out + (ptrdiff_t)x * 4,
                   packed(widened(blue, 5), widened(green, 6), widened(red, 5)));
    }
}

/* Each ray's bin, and its four counts. Both are stored in the same order, whichever that is. */
static inline void store_rays(int32_t *places, ray_bin *shares, vec column, vec row, int32_t stride,
                              const vec counts[4]) {
    const vec_pair bins = places_of(column, row, 1, stride);
    const vec_pair tops = v_zip16(counts[0], counts[1]);
    const vec_pair bottoms = v_zip16(counts[2], counts[3]);
    v_store(places, bins.low);
    v_store(places + LANES / 2, bins.high);
    store_pair(shares, v_zip32(tops.low, bottoms.low));
    store_pair(shares + LANES / 2, v_zip32(tops.high, bottoms.high));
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
    const vec_pair left = v_zip16(twos[0], twos[1]);
    const vec_pair right = v_zip16(twos[2], twos[3]);
    const vec_pair fours[2] = {v_zip16(left.low, left.high), v_zip16(right.low, right.high)};
    counts[0] = v_zip64(fours[0].low, fours[1].low).low;
    counts[1] = v_zip64(fours[0].high, fours[1].high).low;
}

#include "core/kernels/breeze.h"
#include "core/kernels/vector_sprites.h"

#endif
