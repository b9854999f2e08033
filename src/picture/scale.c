/* A Catmull-Rom filter, widened when shrinking so that fine patterns average out. */
#include "scale.h"

#include "common/numbers.h"

#include <stdlib.h>
#include <string.h>

/* For each pixel along an axis: the first source pixel that it blends, and the weights. */
typedef struct filter {
    int32_t taps;
    int32_t *first;
    float *weights;
} filter;

static double catmull_rom(double distance) {
    const double d = fabs(distance);
    if (d < 1) {
        return (1.5 * d - 2.5) * d * d + 1;
    }
    return d < 2 ? ((2.5 - 0.5 * d) * d - 4) * d + 2 : 0;
}

static bool filter_create(filter *axis, int32_t source, int32_t target, double stride) {
    const double width = fmax(stride, 1);
    /* At the same scale, a crop by an odd number of pixels must not blur. */
    const double start =
        stride == 1 ? floor((source - target) / 2.0) : (source - target * stride) / 2;
    axis->taps = stride == 1 ? 1 : smaller((int32_t)ceil(4 * width), source);
    axis->first = calloc((size_t)target, sizeof *axis->first);
    axis->weights = calloc((size_t)target * (size_t)axis->taps, sizeof *axis->weights);
    if (!axis->first || !axis->weights) {
        return false;
    }
    for (int32_t i = 0; i < target; i++) {
        const double centre = start + (i + 0.5) * stride - 0.5;
        const int32_t first =
            (int32_t)clamped(floor(centre - axis->taps / 2.0) + 1, 0, source - axis->taps);
        double sum = 0;
        for (int32_t tap = 0; tap < axis->taps; tap++) {
            sum += catmull_rom((first + tap - centre) / width);
        }
        for (int32_t tap = 0; tap < axis->taps; tap++) {
            axis->weights[(ptrdiff_t)i * axis->taps + tap] =
                (float)(catmull_rom((first + tap - centre) / width) / sum);
        }
        axis->first[i] = first;
    }
    return true;
}

static void filter_destroy(filter *axis) {
    free(axis->first);
    free(axis->weights);
}

static void add_row(float *restrict sums, const uint8_t *restrict row, size_t count, float weight) {
    for (size_t i = 0; i < count; i++) {
        sums[i] += (float)row[i] * weight;
    }
}

static void filter_across(float *restrict out, const float *restrict sums, const filter *across,
                          int32_t width) {
    const float *weight = across->weights;
    for (int32_t x = 0; x < width; x++, out += BYTES_PER_PIXEL) {
        const float *in = sums + (ptrdiff_t)(across->first[x] - across->first[0]) * BYTES_PER_PIXEL;
        float pixel[BYTES_PER_PIXEL] = {0};
        for (int32_t tap = 0; tap < across->taps; tap++, in += BYTES_PER_PIXEL, weight++) {
            for (int32_t c = 0; c < BYTES_PER_PIXEL; c++) {
                pixel[c] += in[c] * *weight;
            }
        }
        memcpy(out, pixel, sizeof pixel);
    }
}

static void store_row(uint8_t *restrict out, const float *restrict levels, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const float level = levels[i] > 0 ? levels[i] : 0;
        out[i] = (uint8_t)(int32_t)((level < UINT8_MAX ? level : UINT8_MAX) + 0.5F);
    }
}

static bool filter_rows(const ripple_image *picture, const filter *across, const filter *down,
                        const ripple_image *covered) {
    const int32_t left = across->first[0];
    const size_t read =
        (size_t)(across->first[covered->width - 1] + across->taps - left) * BYTES_PER_PIXEL;
    const size_t written = (size_t)covered->width * BYTES_PER_PIXEL;
    float *const sums = calloc(read + written, sizeof *sums);
    if (!sums) {
        return false;
    }
    const float *weight = down->weights;
    for (int32_t y = 0; y < covered->height; y++) {
        memset(sums, 0, read * sizeof *sums);
        for (int32_t tap = 0; tap < down->taps; tap++) {
            add_row(sums, bitmap_at(picture, left, down->first[y] + tap), read, *weight++);
        }
        filter_across(sums + read, sums, across, covered->width);
        store_row(bitmap_at(covered, 0, y), sums + read, written);
    }
    free(sums);
    return true;
}

bool scale_to_cover(const ripple_image *picture, extent size, ripple_image *covered, problem *why) {
    if (!bitmap_resize(covered, size, why)) {
        return false;
    }
    const double stride =
        fmin((double)picture->width / size.width, (double)picture->height / size.height);
    filter across = {0};
    filter down = {0};
    const bool done = filter_create(&across, picture->width, size.width, stride) &&
                      filter_create(&down, picture->height, size.height, stride) &&
                      filter_rows(picture, &across, &down, covered);
    filter_destroy(&across);
    filter_destroy(&down);
    return done || FAIL_NO_MEMORY(why);
}

extent scale_within(extent size, int32_t longest) {
    const double scale = fmin((double)longest / larger(size.width, size.height), 1);
    return (extent){larger(rounded(size.width * scale), 1),
                    larger(rounded(size.height * scale), 1)};
}
