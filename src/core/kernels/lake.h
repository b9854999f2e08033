/* The lake's kernels but its pixel, written once as lanes.h says. */
#ifndef CORE_KERNELS_LAKE_H
#define CORE_KERNELS_LAKE_H

#include "core/kernels/lanes.h"

static inline vec mixed_at(const ring_mix *mix, channel which, int32_t x) {
    return v_sub(v_splat(0), blend_rows(mix->rows[which], mix->weights, x));
}

/* Water that falls toward the eye faces it, so the slopes change sign. */
static void mix_row(int16_t *restrict along_x, int16_t *restrict along_y,
                    const ring_mix *restrict given, int32_t count) {
    const ring_mix mix = *given;
    for (int32_t x = 0; x < count; x += LANES) {
        v_store(along_x + x, mixed_at(&mix, CHANNEL_SLOPE_X, x));
        v_store(along_y + x, mixed_at(&mix, CHANNEL_SLOPE_Y, x));
    }
    if (mix.rough == 0) {
        return;
    }
    for (int32_t x = 0; x < count; x++) {
        const float across = mix.rows[CHANNEL_SLOPE_X][1][x];
        const float down = mix.rows[CHANNEL_SLOPE_Y][1][x];
        const float crest = mix.rows[CHANNEL_FOCUS][1][x];
        const float steepness = sqrtf(across * across + down * down + crest * crest);
        along_y[x] = (int16_t)(along_y[x] + (int32_t)(steepness * mix.rough));
    }
}

static void flood_row(uint8_t *restrict out, const uint8_t *restrict in, const flood_light *light,
                      int32_t count) {
    const flood_light own = *light;
    for (ptrdiff_t x = 0; x < count; x++) {
        for (ptrdiff_t c = 0; c < 4; c++) {
            const float level = in[4 * x + c];
            out[4 * x + c] =
                (uint8_t)(int32_t)(sqrtf(level * level * own.mirrored + own.added[c]) + 0.5F);
        }
    }
}

static void blur_row(uint8_t *restrict levels, int16_t *restrict carried, int16_t kept,
                     int32_t count) {
    enum {
        BITS = 6
    };
    for (int32_t i = 0; i < count; i++) {
        const int16_t change = (int16_t)((levels[i] << BITS) - carried[i]);
        carried[i] = (int16_t)(carried[i] + (int16_t)mul_q15(change, kept));
        levels[i] = (uint8_t)((carried[i] + (1 << (BITS - 1))) >> BITS);
    }
}

/* Where a pixel looks, with OFFSET_BITS, and how bright it is. */
typedef struct lake_look {
    vec dx, dy, gain;
} lake_look;

/* Off the picture's middle, the eye looks at the water from one side. */
static inline vec toward_eye(const lake_slopes *waves, vec aside, ptrdiff_t x) {
    return v_sub(v_load(waves->slopes[1] + x), v_mul_q15(v_load(waves->slopes[0] + x), aside));
}

static inline lake_look lake_look_at(const lake_span *span, ptrdiff_t x) {
    const lake_slopes *const breeze = &span->breeze;
    const lake_slopes *const rings = &span->rings;
    const vec share = v_load(span->freedom + x);
    const vec aside = v_load(span->asides + x);
    const vec breeze_y = v_mul_q15(toward_eye(breeze, aside, x), share);
    const vec rings_y = v_mul_q15(toward_eye(rings, aside, x), share);
    const vec dx = v_add(v_mul_q15(v_load(breeze->slopes[0] + x), v_splat(breeze->swing[0])),
                         v_mul_q15(v_load(rings->slopes[0] + x), v_splat(rings->swing[0])));
    const vec dy = v_add(v_mul_q15(breeze_y, v_splat(breeze->swing[1])),
                         v_mul_q15(rings_y, v_splat(rings->swing[1])));
    const vec shade = v_add(v_mul_q15(breeze_y, v_splat(breeze->shade)),
                            v_mul_q15(rings_y, v_splat(rings->shade)));
    return (lake_look){v_mul_q15(v_clamp(dx, -span->side, span->side), share),
                       v_clamp(dy, span->up, span->down), v_sub(v_splat(GAIN_ONE), shade)};
}

#endif
