/* A Catmull-Rom filter, widened when shrinking so that fine patterns average out. */
#include "scale.h"

#include "common/memory.h"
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

/* The caller frees the two arrays. */
static filter filter_create(int32_t source, int32_t target, double stride, double start) {
    const double width = fmax(stride, 1);
    /* At the same scale, a crop by an odd number of pixels must not blur. */
    start = stride == 1 ? floor(start) : start;
    const int32_t taps = stride == 1 ? 1 : smaller((int32_t)ceil(4 * width), source);
    const filter axis = {taps, allocate((size_t)target * sizeof *axis.first),
                         allocate((size_t)target * (size_t)taps * sizeof *axis.weights)};
    for (int32_t i = 0; i < target; i++) {
        const double centre = clamped(start + (i + 0.5) * stride, 0, source) - 0.5;
        const int32_t first = (int32_t)clamped(floor(centre - taps / 2.0) + 1, 0, source - taps);
        double sum = 0;
        for (int32_t tap = 0; tap < taps; tap++) {
            sum += catmull_rom((first + tap - centre) / width);
        }
        for (int32_t tap = 0; tap < taps; tap++) {
            axis.weights[(ptrdiff_t)i * taps + tap] =
                (float)(catmull_rom((first + tap - centre) / width) / sum);
        }
        axis.first[i] = first;
    }
    return axis;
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

/* In the picture's pixels, `start` is the target's corner and `stride` the size of its pixel. */
static void scale_from(const ripple_image *picture, point start, double stride,
                       const ripple_image *target) {
    const filter across = filter_create(picture->width, target->width, stride, start.x);
    const filter down = filter_create(picture->height, target->height, stride, start.y);
    const int32_t left = across.first[0];
    const size_t read =
        (size_t)(across.first[target->width - 1] + across.taps - left) * BYTES_PER_PIXEL;
    const size_t written = (size_t)target->width * BYTES_PER_PIXEL;
    float *const sums = allocate((read + written) * sizeof *sums);
    const float *weight = down.weights;
    for (int32_t y = 0; y < target->height; y++) {
        memset(sums, 0, read * sizeof *sums);
        for (int32_t tap = 0; tap < down.taps; tap++) {
            add_row(sums, bitmap_at(picture, left, down.first[y] + tap), read, *weight++);
        }
        filter_across(sums + read, sums, &across, target->width);
        store_row(bitmap_at(target, 0, y), sums + read, written);
    }
    free(sums);
    free(across.first);
    free(across.weights);
    free(down.first);
    free(down.weights);
}

bool scale_to_cover(const ripple_image *picture, extent size, ripple_image *covered, problem *why) {
    const double stride =
        fmin((double)picture->width / size.width, (double)picture->height / size.height);
    const point start = {(picture->width - size.width * stride) / 2,
                         (picture->height - size.height * stride) / 2};
    if (!bitmap_resize(covered, size, why)) {
        return false;
    }
    scale_from(picture, start, stride, covered);
    return true;
}

bool scale_to_surround(const ripple_image *picture, extent size, ripple_image *framed,
                       problem *why) {
    const int32_t blurred_side = 12; /* pixels */
    ripple_image small = {0};
    const bool shrunk = scale_to_cover(picture, scale_within(size, blurred_side), &small, why);
    for (ptrdiff_t i = 0; i < small.pitch * small.height; i++) {
        small.pixels[i] = (uint8_t)(i % BYTES_PER_PIXEL < 3 ? small.pixels[i] / 2 : UINT8_MAX);
    }
    const bool done = shrunk && scale_to_cover(&small, size, framed, why);
    bitmap_free(&small);
    return done;
}

/* The pixel at which the picture's edge, 0 or 1, lies along one side of a crop. A gap of half a
 * pixel is only rounding, and is closed. */
static int32_t edge_at(double edge, double centre, double share, int32_t count) {
    const double position = clamped((0.5 + (edge - centre) / share) * count, 0, count);
    return rounded(position + (edge > 0 ? 1e-6 : -1e-6));
}

bool scale_to_crop(const ripple_image *picture, crop shown, extent size, ripple_image *framed,
                   problem *why) {
    double stride = shown.size.x * picture->width / size.width;
    point start = {(shown.centre.x - shown.size.x / 2) * picture->width,
                   (shown.centre.y - shown.size.y / 2) * picture->height};
    /* Within a pixel of its own size, a picture is copied exactly. */
    if (fabs(stride - 1) * smaller(size.width, size.height) <= 1) {
        stride = 1;
        start = (point){rounded(start.x), rounded(start.y)};
    }
    const int32_t left = edge_at(0, shown.centre.x, shown.size.x, size.width);
    const int32_t top = edge_at(0, shown.centre.y, shown.size.y, size.height);
    const extent inside = {edge_at(1, shown.centre.x, shown.size.x, size.width) - left,
                           edge_at(1, shown.centre.y, shown.size.y, size.height) - top};
    if (!(same_extent(inside, size) ? bitmap_resize(framed, size, why)
                                    : scale_to_surround(picture, size, framed, why))) {
        return false;
    }
    const ripple_image part = {bitmap_at(framed, left, top), inside.width, inside.height,
                               framed->pitch};
    if (inside.width > 0 && inside.height > 0) {
        scale_from(picture, (point){start.x + left * stride, start.y + top * stride}, stride,
                   &part);
    }
    return true;
}

extent scale_within(extent size, int32_t longest) {
    const double scale = fmin((double)longest / larger(size.width, size.height), 1);
    return (extent){larger(rounded(size.width * scale), 1),
                    larger(rounded(size.height * scale), 1)};
}
