/* Work for each cell or pixel, as plain loops that the compiler vectorises for each
 * instruction set. They add, multiply, divide and take square roots, which round alike everywhere
 * as long as the build forbids fused multiply-add. */
#ifndef CORE_KERNELS_LOOPS_H
#define CORE_KERNELS_LOOPS_H

#include "core/exact.h"
#include "core/kernels/kernels.h"
#include "core/pixels.h"

/* In heights a cell. Waves gentler than the floor are rounding noise, and show as calm. A wave as
 * steep as the knee shows at half strength, and none shows at more than full. */
static const float NOISE_FLOOR = 2.2F;
static const float SOFT_KNEE = 58;
/* Curvature over a typical wavenumber is the slope that the wave has a quarter period later. */
static const float PER_WAVENUMBER = 1.25F;
static const float DRIFT_SMOOTHING = 0.004F;
static const float FAINTEST_DRIFTED = 4; /* heights; see drift_block */

/* The heights of `count` cells but the first and the last, between two steps. */
static void blend_row(float *restrict out, const int16_t *restrict now,
                      const int16_t *restrict before, int32_t columns, int32_t count, float blend) {
    if (blend == 1) {
        for (int32_t x = 1; x < count - 1; x++) {
            out[x] = now[x];
        }
        return;
    }
    /* A straight blend flattens crests between steps, which pulses in slow motion. The step's own
     * rule gives the acceleration that bends the blend back. */
    const float bend = blend * (1 - blend) / 8;
    for (int32_t x = 1; x < count - 1; x++) {
        const int32_t around = now[x - 1] + now[x + 1] + now[x - columns] + now[x + columns] +
                               before[x - 1] + before[x + 1] + before[x - columns] +
                               before[x + columns] - 4 * (now[x] + before[x]);
        out[x] = (float)before[x] + blend * (float)(now[x] - before[x]) - bend * (float)around;
    }
}

/* The channels of a row's inner cells, from the blended rows above, at and below it. */
static void slope_row(row_set out, const float *const heights[TAPS], int32_t columns) {
    const float *restrict const up = heights[0];
    const float *restrict const here = heights[1];
    const float *restrict const down = heights[2];
    int16_t *restrict const slope_x = row_in(out, CHANNEL_SLOPE_X);
    int16_t *restrict const slope_y = row_in(out, CHANNEL_SLOPE_Y);
    int16_t *restrict const focus = row_in(out, CHANNEL_FOCUS);
    for (int32_t x = 1; x < columns - 1; x++) {
        const float dx = (here[x + 1] - here[x - 1]) * 0.5F;
        const float dy = (down[x] - up[x]) * 0.5F;
        /* Diagonal neighbours, because the step's rounding noise is a chequerboard. */
        const float corners = (up[x - 1] + up[x + 1]) + (down[x - 1] + down[x + 1]);
        const float crest = (here[x] * 2 - corners * 0.5F) * PER_WAVENUMBER;
        /* Limiting by the wave's steepness, not by the slope here, keeps its shape a sine. */
        const float steepness = sqrtf(dx * dx + dy * dy + crest * crest);
        const float floored = steepness > NOISE_FLOOR ? steepness : NOISE_FLOOR;
        const float ease =
            (floored - NOISE_FLOOR) * (SLOPE_ONE - 1) / (floored * (floored + SOFT_KNEE));
        slope_x[x] = (int16_t)(int32_t)(dx * ease);
        slope_y[x] = (int16_t)(int32_t)(dy * ease);
        focus[x] = (int16_t)(int32_t)(crest * ease);
    }
}

/* The heights and normals of a row's inner cells. `run` is the width of two cells. */
static void sample_row(ripple_sample *restrict out, const int16_t *restrict now, int32_t columns,
                       float run) {
    for (int32_t x = 1; x < columns - 1; x++) {
        const float across = (float)(now[x - 1] - now[x + 1]);
        const float down = (float)(now[x - columns] - now[x + columns]);
        const float per_length = 1 / sqrtf(across * across + down * down + run * run);
        out[x].height = now[x];
        out[x].normal[0] = across * per_length;
        out[x].normal[1] = run * per_length;
        out[x].normal[2] = down * per_length;
    }
}

/* The polynomial through five heights, `shift` before the middle one. A chequerboard is on the
 * edge of what the step can bear, and any push would make it grow, so it is smoothed a little. */
static inline float upstream_of(const float *here, ptrdiff_t gap, float shift) {
    const float slope = here[-gap] - here[gap];
    const float bend = here[-gap] + here[gap] - 2 * here[0];
    const float third = here[-2 * gap] - here[2 * gap] - 2 * slope;
    const float fourth = here[-2 * gap] + here[2 * gap] - 2 * here[0] - 4 * bend;
    const float outer = (shift * shift - 1) * (third * (1.0F / 6) + shift * fourth * (1.0F / 12));
    return here[0] + shift * 0.5F * (slope + shift * bend + outer) - DRIFT_SMOOTHING * fourth;
}

/* Moves a block of heights across and then down, by up to a cell each way. A slow current changes
 * them by less than 1 a step, so each cell rounds at a threshold of its own, and on average they
 * keep its pace. The faintest round toward zero instead, or the water would never rest. */
static void drift_block(int16_t *restrict out, const int16_t *restrict heights, ptrdiff_t gap,
                        const drift_shifts *given) {
    const drift_shifts shifts = *given;
    float read[DRIFT_ROWS + 2 * DRIFT_MARGIN][DRIFT_COLUMNS + 2 * DRIFT_MARGIN];
    float across[(DRIFT_ROWS + 2 * DRIFT_MARGIN) * DRIFT_COLUMNS];
    for (ptrdiff_t y = 0; y < DRIFT_ROWS + 2 * DRIFT_MARGIN; y++) {
        for (ptrdiff_t x = 0; x < DRIFT_COLUMNS + 2 * DRIFT_MARGIN; x++) {
            read[y][x] = heights[y * gap + x];
        }
    }
    for (int32_t y = 0; y < DRIFT_ROWS + 2 * DRIFT_MARGIN; y++) {
        const float first = shifts.first[0] + (float)(y - DRIFT_MARGIN) * shifts.down[0];
        for (int32_t x = 0; x < DRIFT_COLUMNS; x++) {
            across[y * DRIFT_COLUMNS + x] =
                upstream_of(&read[y][x + DRIFT_MARGIN], 1, first + (float)x * shifts.across[0]);
        }
    }
    for (int32_t y = 0; y < DRIFT_ROWS; y++, out += DRIFT_COLUMNS) {
        const float first = shifts.first[1] + (float)y * shifts.down[1];
        for (int32_t x = 0; x < DRIFT_COLUMNS; x++) {
            const float height =
                shifts.kept * upstream_of(&across[(y + DRIFT_MARGIN) * DRIFT_COLUMNS + x],
                                          DRIFT_COLUMNS, first + (float)x * shifts.across[1]);
            const float threshold = ((float)((3 * x + 7 * y) & 15) + 0.5F) / 16;
            const float away = fabsf(height) < FAINTEST_DRIFTED ? 0 : copysignf(threshold, height);
            out[x] =
                (int16_t)clamp_int((int32_t)(height + away), -RIPPLE_MAX_HEIGHT, RIPPLE_MAX_HEIGHT);
        }
    }
}

/* Multiplies each number by its Q15 share. */
static void scale_row(int16_t *restrict numbers, const int16_t *restrict shares, int32_t count) {
    for (int32_t x = 0; x < count; x++) {
        numbers[x] = (int16_t)mul_q15(numbers[x], shares[x]);
    }
}

/* Two colours at a time, in the halves of a word. */
static inline uint32_t mixed_pair(uint32_t water, uint32_t land, uint32_t wetness) {
    const uint32_t low_bytes = 0x00FF00FF;
    const uint32_t sum =
        (water & low_bytes) * wetness + (land & low_bytes) * (UINT8_MAX - wetness) + 0x00800080;
    return (sum + (sum >> 8 & low_bytes)) >> 8 & low_bytes; /* over 255, rounded */
}

/* Mixes the picture into drawn pixels, by how dry each is. */
static void shore_row(uint8_t *restrict out, const uint32_t *restrict picture,
                      const uint8_t *restrict wetness, int32_t count) {
    for (ptrdiff_t x = 0; x < count; x++) {
        const uint32_t water = load_pixel(out + 4 * x);
        const uint32_t pixel =
            with_alpha_of(mixed_pair(water, picture[x], wetness[x]) |
                              mixed_pair(water >> 8, picture[x] >> 8, wetness[x]) << 8,
                          water);
        memcpy(out + 4 * x, &pixel, sizeof pixel);
    }
}

/* Swaps red and blue. `out` may be `in`. */
static void swap_row(uint32_t *out, const uint8_t *in, int32_t count) {
    for (ptrdiff_t x = 0; x < count; x++) {
        out[x] = with_red_and_blue_swapped(load_pixel(in + 4 * x));
    }
}

/* Gives drawn pixels the picture's alpha, and if asked swaps their red and blue. */
static void finish_row(uint8_t *restrict row, const uint32_t *restrict picture, int32_t count,
                       bool swaps) {
    for (ptrdiff_t x = 0; x < count; x++) {
        const uint32_t kept = with_alpha_of(load_pixel(row + 4 * x), picture[x]);
        const uint32_t pixel = swaps ? with_red_and_blue_swapped(kept) : kept;
        memcpy(row + 4 * x, &pixel, sizeof pixel);
    }
}

/* What a flood shows of the pixels that it mirrors. */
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

/* One step of a blur that runs from row to row. Each level keeps a Q15 share of itself. */
static void blur_row(uint8_t *restrict levels, int16_t *restrict carried, int16_t kept,
                     int32_t count) {
    const int32_t bits = 6;
    for (int32_t i = 0; i < count; i++) {
        const int16_t change = (int16_t)((levels[i] << bits) - carried[i]);
        carried[i] = (int16_t)(carried[i] + (int16_t)mul_q15(change, kept));
        levels[i] = (uint8_t)((carried[i] + (1 << (bits - 1))) >> bits);
    }
}

#endif
