/* Each cell is the mean of its pixels. */
#include "survey.h"

#include "common/numbers.h"
#include "quick.h"

static int32_t within(int32_t at, int32_t count) {
    return larger(0, smaller(at, count - 1));
}

void plane_blur(const float *in, extent size, extent reach, float *out) {
    enum {
        KEPT = 16 /* rows, more than any reach up and down */
    };
    const float share = 1 / (float)((2 * reach.width + 1) * (2 * reach.height + 1));
    float kept[KEPT][SURVEY_SIDE]; /* the last rows of `in`, which `out` may have replaced */
    float columns[SURVEY_SIDE] = {0};
    for (int32_t y = -reach.height; y < reach.height; y++) {
        const float *row = &in[(ptrdiff_t)within(y, size.height) * size.width];
        for (int32_t x = 0; x < size.width; x++) {
            columns[x] += row[x];
        }
    }
    for (int32_t y = 0; y < size.height; y++) {
        const ptrdiff_t start = (ptrdiff_t)y * size.width;
        const float *entering = &in[(ptrdiff_t)within(y + reach.height, size.height) * size.width];
        const float *leaving = kept[larger(y - reach.height, 0) % KEPT];
        memcpy(kept[y % KEPT], &in[start], (size_t)size.width * sizeof *in);
        for (int32_t x = 0; x < size.width; x++) {
            columns[x] += entering[x];
        }
        float sum = 0;
        for (int32_t x = -reach.width; x <= reach.width; x++) {
            sum += columns[within(x, size.width)];
        }
        for (int32_t x = 0; x < size.width; x++) {
            out[start + x] = sum * share;
            sum += columns[smaller(x + reach.width + 1, size.width - 1)] -
                   columns[larger(x - reach.width, 0)];
        }
        for (int32_t x = 0; x < size.width; x++) {
            columns[x] -= leaving[x];
        }
    }
}

static void shrink_row(const ripple_image *picture, int32_t y, survey *cells) {
    const extent size = cells->size;
    const int32_t top = first_pixel(y, size.height, picture->height);
    const int32_t bottom = first_pixel(y + 1, size.height, picture->height);
    int32_t left = 0;
    for (int32_t x = 0; x < size.width; x++) {
        const int32_t right = first_pixel(x + 1, size.width, picture->width);
        uint32_t sums[BYTES_PER_PIXEL] = {0};
        for (int32_t row = top; row < bottom; row++) {
            const uint8_t *end = bitmap_at(picture, right, row);
            for (const uint8_t *at = bitmap_at(picture, left, row); at < end;
                 at += BYTES_PER_PIXEL) {
                sums[BLUE] += at[BLUE];
                sums[GREEN] += at[GREEN];
                sums[RED] += at[RED];
            }
        }
        const float share = 1 / (float)((right - left) * (bottom - top));
        float tones[TONES];
        tones_of((float)sums[BLUE] * share, (float)sums[GREEN] * share, (float)sums[RED] * share,
                 tones);
        for (int32_t t = 0; t < TONES; t++) {
            cells->tones[t][y * size.width + x] = tones[t];
        }
        left = right;
    }
}

/* A step counts by how it stands out from those above and below it, so that a faint horizon is a
 * ledge and one wave among many is not. */
static void find_ledges(survey *cells) {
    const extent along = {24, 0};
    const extent around = {0, 10};
    const float noise = 1.5F; /* levels */
    const int32_t width = cells->size.width;
    const int32_t count = width * cells->size.height;
    float *step = cells->spare;
    memset(cells->ledge, 0, (size_t)count * sizeof *cells->ledge);
    for (int32_t t = 0; t < TONES; t++) {
        for (int32_t i = 0; i < count; i++) {
            step[i] = i < width ? 0 : cells->soft[t][i] - cells->soft[t][i - width];
        }
        plane_blur(step, cells->size, along, step);
        for (int32_t i = 0; i < count; i++) {
            cells->ledge[i] += fabsf(step[i]);
        }
    }
    plane_blur(cells->ledge, cells->size, around, step);
    for (int32_t i = 0; i < count; i++) {
        cells->ledge[i] = most(cells->ledge[i] - step[i], 0) / (cells->ledge[i] + noise);
    }
}

void survey_take(const ripple_image *picture, survey *cells) {
    const double scale = fmin(1, (double)SURVEY_SIDE / larger(picture->width, picture->height));
    cells->size = (extent){larger(1, rounded(picture->width * scale)),
                           larger(1, rounded(picture->height * scale))};
    for (int32_t y = 0; y < cells->size.height; y++) {
        shrink_row(picture, y, cells);
    }
    for (int32_t t = 0; t < TONES; t++) {
        plane_blur(cells->tones[t], cells->size, (extent){1, 1}, cells->soft[t]);
    }
    find_ledges(cells);
}
