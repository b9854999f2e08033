/* What still water would show: the photo's own reflection, or for a flood what stands above the
 * line. Land is taken out of it, so that no wave can smear it into the water. It is then blurred up
 * and down, each row as far as its roughness scatters, so that one look-up a pixel is enough. */
#include "core/lake/lake.h"

#include <string.h>

/* A flood's own light, as B, G, R: shares of the mean light that falls on it. */
static const double BODY[3] = {0.15, 0.13, 0.05};
/* Water's own is 0.02. A picture's brightest light is clipped, so it needs more. */
static const double MIRRORED_HEAD_ON = 0.26;
/* Where the mirror runs out, it fades to the colour of the picture's top. */
static const double FADING_SHARE = 0.9; /* of the rows above the line */
static const double FADING_BLUR = 0.05; /* of the height */
static const double LEAST_BLUR = 0.1;   /* pixels; any less is none */
/* Shares of the height over which water comes to move freely. A reflection hangs below its land. */
static const double FREE_BELOW_LAND = 0.045;
static const double FREE_ABOVE_LAND = 0.008;

enum {
    MEAN_SAMPLES = 48 /* along each side */
};

static uint32_t *mirror_at(const ripple_water *water, int32_t x, int32_t y) {
    return water->view->mirror + (ptrdiff_t)y * water->width + x;
}

static int16_t *shares_of(const ripple_water *water, int32_t y) {
    return water->view->shares + (ptrdiff_t)y * water->padded_width;
}

static const uint8_t *wetness_of(const ripple_water *water, int32_t y) {
    return water->shore.wetness + (ptrdiff_t)y * water->width;
}

static int32_t step_over(double pixels) {
    return (int32_t)(INT16_MAX / fmax(pixels, 1));
}

static void limit_by_row(int16_t *restrict row, const int16_t *restrict other, int32_t step,
                         int32_t count) {
    for (int32_t x = 0; x < count; x++) {
        row[x] = (int16_t)min_int(row[x], other[x] + step);
    }
}

/* No look-up goes further sideways than its pixel is from the land in its row. */
static void plan_row(const ripple_water *water, int32_t y) {
    int16_t *const row = shares_of(water, y);
    const uint8_t *const wetness = wetness_of(water, y);
    const int32_t step = step_over(water->view->side + 1);
    for (int32_t x = 0, share = INT16_MAX; x < water->width; x++) {
        share = wetness[x] ? min_int(share + step, INT16_MAX) : -step;
        row[x] = (int16_t)max_int(share, 0);
    }
    for (int32_t x = water->width - 1, share = INT16_MAX; x >= 0; x--) {
        share = wetness[x] ? min_int(share + step, INT16_MAX) : -step;
        row[x] = (int16_t)clamp_int(share, 0, row[x]);
    }
}

void ripple_lake_plan_shore(const ripple_water *water) {
    const int32_t top = first_water_row(water);
    for (int32_t x = 0; !water->shore.wetness && x < water->padded_width; x++) {
        water->view->shares[x] = INT16_MAX;
    }
    for (int32_t y = top; water->shore.wetness && y < water->height; y++) {
        plan_row(water, y);
        if (y > top) {
            limit_by_row(shares_of(water, y), shares_of(water, y - 1),
                         step_over(FREE_BELOW_LAND * water->height), water->width);
        }
    }
    for (int32_t y = water->height - 2; water->shore.wetness && y >= top; y--) {
        limit_by_row(shares_of(water, y), shares_of(water, y + 1),
                     step_over(FREE_ABOVE_LAND * water->height), water->width);
    }
}

/* Each pixel of land takes the colour of the nearest water above or below it. */
static void take_out_land(const ripple_water *water) {
    const int32_t top = first_water_row(water);
    int32_t *const runs = water->view->runs;
    for (int32_t x = 0; x < water->width; x++) {
        runs[x] = top;
    }
    for (int32_t y = top; y < water->height; y++) {
        const uint8_t *const wetness = wetness_of(water, y);
        uint32_t *const row = mirror_at(water, 0, y);
        for (int32_t x = 0; x < water->width; x++) {
            if (!wetness[x]) {
                row[x] = y > top ? row[x - water->width] : row[x];
                continue;
            }
            for (int32_t up = runs[x] > top ? (runs[x] + y) / 2 : top; up < y; up++) {
                *mirror_at(water, x, up) = row[x];
            }
            runs[x] = y + 1;
        }
    }
}

/* The share of light that is mirrored at the sine of a ray's angle, by Schlick's approximation. */
static double fresnel(double sine) {
    const double grazing = clamp_real(1 - sine, 0, 1);
    const double square = grazing * grazing;
    return MIRRORED_HEAD_ON + (1 - MIRRORED_HEAD_ON) * square * square * grazing;
}

/* What a flood mirrors, counted from the top of all that is known. */
static const uint32_t *standing_row(const ripple_water *water, int32_t row) {
    const lake *const view = water->view;
    return row < view->rows_above ? view->above + (ptrdiff_t)row * water->width
                                  : picture_at(water, 0, row - view->rows_above);
}

static int32_t standing_rows(const ripple_water *water) {
    return max_int(water->view->top + water->view->rows_above, 1);
}

/* Light goes by the square of a level. */
static void mean_light(const ripple_water *water, int32_t rows, double light[3]) {
    int64_t sums[3] = {0};
    for (int32_t i = 0; i < MEAN_SAMPLES * MEAN_SAMPLES; i++) {
        const uint8_t *const pixel =
            (const uint8_t *)(standing_row(water, i / MEAN_SAMPLES * rows / MEAN_SAMPLES) +
                              i % MEAN_SAMPLES * water->width / MEAN_SAMPLES);
        for (int32_t c = 0; c < 3; c++) {
            sums[c] += (int64_t)pixel[c] * pixel[c];
        }
    }
    for (int32_t c = 0; c < 3; c++) {
        light[c] = (double)sums[c] / (MEAN_SAMPLES * MEAN_SAMPLES);
    }
}

static double faded_share(const ripple_water *water, int32_t y) {
    const int32_t above = standing_rows(water);
    const double past = clamp_real((y - water->view->top - above) / (FADING_SHARE * above), 0, 1);
    return water->view->floods ? past * past * (3 - 2 * past) : 0;
}

static void flood(const ripple_water *water) {
    const int32_t above = standing_rows(water);
    double falling[3];
    double overhead[3];
    mean_light(water, above, falling);
    mean_light(water, above / 4, overhead);
    for (int32_t y = first_water_row(water); y < water->height; y++) {
        const int32_t below = y - water->view->top;
        const double share = fresnel((below + 0.5) / focal_length(water));
        const double faded = faded_share(water, y);
        flood_light light = {(float)(share * (1 - faded)), {0}};
        for (int32_t c = 0; c < 3; c++) {
            light.added[c] =
                (float)(share * faded * overhead[c] + (1 - share) * BODY[c] * falling[c]);
        }
        water->kernels->flood_row(
            (uint8_t *)mirror_at(water, 0, y),
            (const uint8_t *)standing_row(water, mirrored(above - 1 - below, above)), &light,
            water->width);
    }
}

/* Q15: how much of a row's own colour it keeps, in a blur that runs down and then up. */
static int16_t kept_share(const ripple_water *water, int32_t y) {
    const lake_row row = ripple_lake_row(water, y);
    const double pixels = row.swing * row.joined * ripple_lake_roughness(water, &row) +
                          faded_share(water, y) * FADING_BLUR * water->height;
    /* The variance of both runs is 2 (1 - kept) / kept^2. */
    const double variance = pixels * pixels;
    return (int16_t)(pixels < LEAST_BLUR ? INT16_MAX
                                         : INT16_MAX * (sqrt(1 + 2 * variance) - 1) / variance);
}

/* Beside land the picture stays sharp, as it stays in place. */
static void sharpen_by_land(const ripple_water *water, int32_t y) {
    const int16_t *const shares = shares_of(water, y);
    const uint8_t *const wetness = wetness_of(water, y);
    const uint8_t *const sharp = (const uint8_t *)picture_at(water, 0, y);
    uint8_t *const out = (uint8_t *)mirror_at(water, 0, y);
    for (int32_t x = 0; x < water->width; x++) {
        for (int32_t i = 4 * x; wetness[x] && shares[x] < INT16_MAX && i < 4 * x + 3; i++) {
            out[i] = (uint8_t)(sharp[i] + mul_q15(out[i] - sharp[i], shares[x]));
        }
    }
}

void ripple_lake_lay_mirror(const ripple_water *water) {
    const lake *const view = water->view;
    const int32_t top = first_water_row(water);
    const bool has_land = water->shore.wetness && !view->floods;
    if (view->floods) {
        flood(water);
    } else {
        memcpy(mirror_at(water, 0, top), picture_at(water, 0, top),
               (size_t)(water->height - top) * (size_t)water->width * sizeof *view->mirror);
    }
    if (has_land) {
        take_out_land(water);
    }
    for (int32_t y = top; y < water->height; y++) {
        water->kernels->blur_row((uint8_t *)mirror_at(water, 0, y), view->blur,
                                 (int16_t)(y == top ? INT16_MAX : kept_share(water, y)),
                                 4 * water->width);
    }
    for (int32_t y = water->height - 1; y >= top; y--) {
        water->kernels->blur_row((uint8_t *)mirror_at(water, 0, y), view->blur,
                                 kept_share(water, y), 4 * water->width);
        if (has_land) {
            sharpen_by_land(water, y);
        }
    }
}
