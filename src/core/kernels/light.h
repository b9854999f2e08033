/* The breeze's kernels, written once over the v_ operations, of which scalar.c has a set with one
 * lane. A row may be worked on up to a whole vector past its count. The plain loops among them are
 * left to the compiler to vectorise. */
#ifndef CORE_KERNELS_LIGHT_H
#define CORE_KERNELS_LIGHT_H

#include "core/exact.h"
#include "core/kernels/kernels.h"

#include <stdlib.h>

/* With t from -1 to 1 and a crest at 0, a cubed sine's slope is -pi t (1 - 0.813 t^2)^8 within 1%
 * of its peak. This gives that over -pi. */
static inline vec wave_shape(vec t) {
    vec power = v_sub(v_splat(INT16_MAX), v_mul_q15(v_mul_q15(t, v_splat(26640)), t));
    for (int32_t squaring = 0; squaring < 3; squaring++) {
        power = v_mul_q15(power, power);
    }
    return v_mul_q15(t, power);
}

static void wave_row(int16_t *const slopes[2], const waves_in_row *waves, int32_t count) {
    for (int32_t x = 0; x < count; x += LANES) {
        vec along_x = v_splat(0);
        vec along_y = v_splat(0);
        const int16_t *phases = waves->columns + x;
        for (int32_t i = 0; i < RIPPLE_SWELL_WAVES; i++, phases += waves->stride) {
            const vec shape = wave_shape(v_add(v_load(phases), v_load(waves->phases[i])));
            along_x = v_add(along_x, v_mul_q15(shape, v_load(waves->gains[i][0])));
            along_y = v_add(along_y, v_mul_q15(shape, v_load(waves->gains[i][1])));
        }
        v_store(slopes[0] + x, along_x);
        v_store(slopes[1] + x, along_y);
    }
}

static int16_t lens_row(int16_t *restrict lens, const int16_t *restrict swell,
                        const int16_t *restrict rings, lens_gains gains, int32_t count) {
    int32_t furthest = 0;
    for (int32_t x = 0; x < count; x++) {
        const int32_t shift =
            clamp_int((swell[x] * gains.swell + rings[x] * gains.rings) >> LENS_GAIN_BITS,
                      -gains.most, gains.most);
        lens[x] = (int16_t)shift;
        furthest = max_int(furthest, abs(shift));
    }
    return (int16_t)furthest;
}

/* The swell takes a share of the room that the rings leave, so the sum stays within SLOPE_ONE. Its
 * own share is eased off short of the slope that mirrors the sun, which would be a blot. */
static void sway_row(int16_t *slopes, const int16_t *swell, int16_t gain, int32_t count) {
    for (int32_t x = 0; x < count; x += LANES) {
        const vec own = v_load(slopes + x);
        const vec share =
            v_shift_left(v_clamp(v_mul_q15(v_load(swell + x), v_splat(gain)), -8191, 8191), 1);
        const vec eased = v_sub(share, v_mul_q15(share, v_abs(share)));
        const vec room = v_sub(v_splat(SLOPE_ONE - 1), v_abs(own));
        v_store(slopes + x, v_add(own, v_mul_q15(v_add(eased, v_shift_right(eased, 2)), room)));
    }
}

static inline vec ray_shift(const ray_row *rays, int32_t axis, int32_t x) {
    vec sum = v_splat(0);
    for (int32_t tap = 0; tap < TAPS; tap++) {
        sum = v_add(
            sum, v_mul_q15(v_load(rays->shifts[axis][tap] + x), v_splat(rays->weights[axis][tap])));
    }
    return sum;
}

/* A bin holds four counts: its own, and its shares of the bins to the right, below, and both. So a
 * ray is one addition, and the sums do not depend on the order. */
static void scatter_row(ray_bin *restrict bins, const ray_row *restrict given) {
    enum {
        RUN = 128
    };
    const ray_row rays = *given;
    for (int32_t first = 0; first < rays.count; first += RUN) {
        const int32_t count = min_int(RUN, rays.count - first);
        int32_t places[RUN];
        ray_bin shares[RUN];
        for (int32_t i = 0; i < count; i += LANES) {
            const vec dx = ray_shift(&rays, 0, first + i);
            const vec dy = ray_shift(&rays, 1, first + i);
            const vec past_end = v_add(v_shift_right(dy, RAY_BITS), v_splat(rays.row - rays.rows));
            const vec row = v_add(past_end, v_and(v_shift_right(past_end, 15), v_splat(rays.rows)));
            const vec column =
                v_add(v_shift_right(dx, RAY_BITS), v_add(v_load(RAMP), v_splat(first + i)));
            const vec right = v_and(dx, v_splat(RAY_COUNT - 1));
            const vec down = v_and(dy, v_splat(RAY_COUNT - 1));
            const vec both = v_mul_q15(v_shift_left(right, 15 - RAY_BITS), down);
            const vec below = v_sub(down, both);
            store_rays(places + i, shares + i, column, row, rays.stride,
                       (const vec[4]){v_sub(v_sub(v_splat(RAY_COUNT), right), below),
                                      v_sub(right, both), below, both});
        }
        for (int32_t i = 0; i < count; i += 4) {
            bins[places[i]] += shares[i];
            bins[places[i + 1]] += shares[i + 1];
            bins[places[i + 2]] += shares[i + 2];
            bins[places[i + 3]] += shares[i + 3];
        }
    }
}

static void count_row(uint16_t *restrict out, uint16_t *restrict below, ray_bin *restrict bins,
                      int32_t count) {
    for (int32_t x = 0; x < count; x++) {
        /* Each half is a pair of counts. Shifted, the left neighbour's line up with these. */
        const ray_bin sum = bins[x] + (bins[x - 1] >> 16);
        bins[x - 1] = 0;
        const uint16_t own = (uint16_t)(below[x] + (uint16_t)sum);
        below[x] = (uint16_t)(sum >> 32);
        out[x] = own < BRIGHTEST_COUNT ? own : BRIGHTEST_COUNT;
    }
    bins[count - 1] = 0;
}

/* Blurs by 1 2 1 both ways. Levels go by the root of the light. */
static void light_row(int16_t *restrict out, const uint16_t *const counts[TAPS], float contrast,
                      int32_t count) {
    const uint16_t *restrict const up = counts[0];
    const uint16_t *restrict const here = counts[1];
    const uint16_t *restrict const down = counts[2];
    const float per_count = contrast * ((float)LIGHT_ONE * LIGHT_ONE / (16 * RAY_COUNT));
    const float ambient = (1 - contrast) * ((float)LIGHT_ONE * LIGHT_ONE);
    for (int32_t x = 0; x < count; x++) {
        const uint16_t sum =
            (uint16_t)(up[x - 1] + up[x + 1] + down[x - 1] + down[x + 1] +
                       2 * (up[x] + down[x] + here[x - 1] + here[x + 1]) + 4 * here[x]);
        out[x] = (int16_t)((int32_t)(sqrtf(ambient + per_count * (float)sum) + 0.5F) - LIGHT_ONE);
    }
}

/* 1 2 2 2 1, over 8. */
static inline vec wide_blur(const int16_t *a, const int16_t *b, const int16_t *c, const int16_t *d,
                            const int16_t *e) {
    const vec ends = v_shift_right(v_add(v_load(a), v_load(e)), 1);
    const vec halves = v_add(v_shift_right(v_add(ends, v_load(c)), 1),
                             v_shift_right(v_add(v_load(b), v_load(d)), 1));
    return v_shift_right(v_add(halves, v_splat(2)), 1);
}

/* Where rays thin out, they beat against the bins in a faint grid. So detail that is no stronger
 * than that grid is blurred away, and the bright lines keep the rest of theirs. */
static void smooth_row(int16_t *out, int16_t *spare, const int16_t *const rows[SMOOTHED_ROWS],
                       int16_t grain, int32_t count) {
    for (int32_t x = 0; x < count + SMOOTHED_ROWS - 1; x += LANES) {
        v_store(spare + x,
                wide_blur(rows[0] + x, rows[1] + x, rows[2] + x, rows[3] + x, rows[4] + x));
    }
    for (int32_t x = 0; x < count; x += LANES) {
        const vec sharp = v_load(rows[2] + x + 2);
        const vec wide =
            wide_blur(spare + x, spare + x + 1, spare + x + 2, spare + x + 3, spare + x + 4);
        v_store(out + x, v_sub(sharp, v_clamp(v_sub(sharp, wide), -grain, grain)));
    }
}

#define LIGHT_KERNELS wave_row, lens_row, sway_row, scatter_row, count_row, light_row, smooth_row

#endif
