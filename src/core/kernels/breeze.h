/* The breeze's kernels, written once as lanes.h says: its slopes, and the light that they focus. */
#ifndef CORE_KERNELS_BREEZE_H
#define CORE_KERNELS_BREEZE_H

#include "core/kernels/lanes.h"

static inline vec squared(vec value) {
    return v_mul_q15(value, value);
}

/* Sums the waves' slopes along x and y. With a phase t from -1 to 1 and a crest at 0, a cubed
 * sine's slope is -pi t (1 - 0.813 t^2)^8 within 1% of its peak; the gains hold the -pi. Each
 * product waits for the last, so in two short loops the processor works on more waves at once. */
static void wave_row(row_set slopes, const running_wave *waves, int32_t wave_count, int32_t count) {
    struct wave_lanes {
        vec phase, step, gain[2], fourth_power;
    } lanes[MOST_WAVES];
    for (int32_t i = 0; i < wave_count; i++) {
        lanes[i].phase =
            v_add(v_splat(waves[i].phase), v_mul(v_load(RAMP), v_splat(waves[i].rate)));
        lanes[i].step = v_splat(waves[i].rate * LANES);
        lanes[i].gain[0] = v_splat(waves[i].gain[0]);
        lanes[i].gain[1] = v_splat(waves[i].gain[1]);
    }
    for (int32_t x = 0; x < count; x += LANES) {
        for (struct wave_lanes *wave = lanes; wave < lanes + wave_count; wave++) {
            const vec t = wave->phase;
            wave->fourth_power =
                squared(squared(v_sub(v_splat(INT16_MAX), v_mul_q15(v_scale(t, 26640), t))));
        }
        vec along_x = v_splat(0);
        vec along_y = v_splat(0);
        for (struct wave_lanes *wave = lanes; wave < lanes + wave_count; wave++) {
            const vec shape = v_mul_q15(wave->phase, squared(wave->fourth_power));
            along_x = v_add(along_x, v_mul_q15(shape, wave->gain[0]));
            along_y = v_add(along_y, v_mul_q15(shape, wave->gain[1]));
            wave->phase = v_add(wave->phase, wave->step);
        }
        v_store(row_in(slopes, 0) + x, along_x);
        v_store(row_in(slopes, 1) + x, along_y);
    }
}

/* How far each cell shifts a ray. Returns the furthest. `count` is a whole number of vectors. */
static int16_t lens_row(int16_t *restrict lens, const int16_t *restrict swell,
                        const int16_t *restrict rings, lens_gains gains, int32_t count) {
    vec furthest = v_splat(0);
    for (int32_t x = 0; x < count; x += LANES) {
        const vec sum =
            v_add(v_scale(v_load(swell + x), gains.swell), v_scale(v_load(rings + x), gains.rings));
        const vec shift = v_shift_left(v_clamp(sum, -gains.most, gains.most), gains.doublings);
        v_store(lens + x, shift);
        furthest = v_max(furthest, v_abs(shift));
    }
    int16_t lanes[LANES];
    v_store(lanes, furthest);
    int16_t most = 0;
    for (int32_t lane = 0; lane < LANES; lane++) {
        most = (int16_t)max_int(most, lanes[lane]);
    }
    return most;
}

/* Adds the swell to a row of the lattice.
 * It takes a share of the room that the rings leave, so the sum stays within SLOPE_ONE. Its
 * own share is eased off short of the slope that mirrors the sun, which would be a blot. */
static void sway_row(int16_t *slopes, const int16_t *swell, int16_t gain, int32_t count) {
    for (int32_t x = 0; x < count; x += LANES) {
        const vec own = v_load(slopes + x);
        const vec share = v_shift_left(v_clamp(v_scale(v_load(swell + x), gain), -8191, 8191), 1);
        const vec eased = v_sub(share, v_mul_q15(share, v_abs(share)));
        const vec room = v_sub(v_splat(SLOPE_ONE - 1), v_abs(own));
        v_store(slopes + x, v_add(own, v_mul_q15(v_add(eased, v_shift_right(eased, 2)), room)));
    }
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
            const vec dx = blend_rows(rays.shifts[0], rays.weights[0], first + i);
            const vec dy = blend_rows(rays.shifts[1], rays.weights[1], first + i);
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

/* Counts the rays in each bin of a row. `below` carries those that spill into the next. */
static void count_row(int16_t *restrict out, int16_t *restrict below, const ray_bin *restrict bins,
                      int32_t count) {
    for (ptrdiff_t x = 0; x < count; x += LANES) {
        vec counts[2];
        load_counts(counts, bins + x);
        const vec own = v_add(counts[0], v_load(below + x));
        v_store(below + x, counts[1]);
        v_store(out + x, v_sub(own, v_sub_to_zero(own, v_splat(BRIGHTEST_COUNT))));
    }
}

/* What multiplies the bed's levels, less 1: the root of the counts, blurred by 1 2 1 both ways. */
static void light_row(int16_t *restrict out, const int16_t *const counts[TAPS], float contrast,
                      int32_t count) {
    const int16_t *restrict const up = counts[0];
    const int16_t *restrict const here = counts[1];
    const int16_t *restrict const down = counts[2];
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
 * than that grid is blurred away. The rest is bright lines, which gain a Q15 share of their own
 * detail. The rows start two bins before `out`, and `blurred` is a row to work in. */
static void smooth_row(int16_t *out, int16_t *blurred, const int16_t *const rows[SMOOTHED_ROWS],
                       int16_t grain, int16_t sharpening, int32_t count) {
    for (int32_t x = 0; x < count + SMOOTHED_ROWS - 1; x += LANES) {
        v_store(blurred + x,
                wide_blur(rows[0] + x, rows[1] + x, rows[2] + x, rows[3] + x, rows[4] + x));
    }
    for (int32_t x = 0; x < count; x += LANES) {
        const vec sharp = v_load(rows[2] + x + 2);
        const vec wide = wide_blur(blurred + x, blurred + x + 1, blurred + x + 2, blurred + x + 3,
                                   blurred + x + 4);
        const vec detail = v_sub(sharp, wide);
        const vec lines = v_sub(detail, v_clamp(detail, -grain, grain));
        v_store(out + x, v_add(v_add(wide, lines), v_scale(lines, sharpening)));
    }
}

#endif
