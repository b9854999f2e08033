/* A bed's lightness picks a shade of lapis, and its warmth mixes in gold. Colours are B, G, R. */
#include "classic_colours.h"

#include "common/numbers.h"

/* From the darkest to the palest, one standard deviation of the bed's lightness apart. */
static const double LAPIS[][3] = {{12, 0, 0},    {44, 0, 0},    {88, 4, 6},     {136, 14, 19},
                                  {176, 32, 43}, {214, 74, 99}, {240, 126, 168}};
static const double GOLD_PER_LIGHTNESS[3] = {0.35, 0.98, 1.34};
/* The lead of red over blue at which gold begins, and at which it is pure. */
static const double WARM = 56, WARMEST = 124;
/* Added to the deviation, so that a plain bed's noise is not enlarged. */
static const double LEAST_DEVIATION = 6;
/* With more green than this share of its red, a shadow looks olive. */
static const double MOST_GREEN = 0.75;

enum {
    RGB565_RED_BITS = 0xF8
};

static double lightness_of(const uint8_t *pixel) {
    return 0.1 * pixel[0] + 0.4 * pixel[1] + 0.5 * pixel[2];
}

/* `shade` counts rows of LAPIS from its middle, and `gold` is a share. */
static void paint_pixel(uint8_t *pixel, double shade, double gold) {
    const int32_t last = LENGTH_OF(LAPIS) - 1;
    const double place = clamped(shade + last / 2.0, 0, last);
    const int32_t row = smaller((int32_t)place, last - 1);
    const double lightness = lightness_of(pixel);
    for (int32_t c = 0; c < 3; c++) {
        const double lapis = mixed(LAPIS[row][c], LAPIS[row + 1][c], place - row);
        const double level = mixed(lapis, lightness * GOLD_PER_LIGHTNESS[c], gold);
        pixel[c] = (uint8_t)rounded(fmin(level, UINT8_MAX));
    }
    pixel[1] = (uint8_t)fmin(pixel[1], MOST_GREEN * (pixel[2] & RGB565_RED_BITS));
}

void classic_paint_bed(const ripple_image *bed, double tint, bool has_sand) {
    const ptrdiff_t bytes = bed->pitch * bed->height;
    const double count = (double)bytes / BYTES_PER_PIXEL;
    double mean = 0;
    double mean_square = 0;
    for (ptrdiff_t i = 0; i < bytes; i += BYTES_PER_PIXEL) {
        const double lightness = lightness_of(bed->pixels + i);
        mean += lightness / count;
        mean_square += lightness * lightness / count;
    }
    const double deviation = sqrt(fmax(mean_square - mean * mean, 0)) + LEAST_DEVIATION;
    for (ptrdiff_t i = 0; i < bytes; i += BYTES_PER_PIXEL) {
        uint8_t *const pixel = bed->pixels + i;
        const double gold = has_sand ? 0 : eased((pixel[2] - pixel[0] - WARM) / (WARMEST - WARM));
        paint_pixel(pixel, (lightness_of(pixel) - mean) / deviation + 1 - 2 * tint, gold);
    }
}

void classic_deepen(const ripple_image *picture, double tint) {
    static const double KEPT[3] = {0.48, 0.22, 0.12};
    static const double ADDED[3] = {34, 2, 0};
    const double share = fmin(2 * tint, 1);
    const double darkness = 1 - 0.6 * fmax(tint - 0.5, 0);
    for (ptrdiff_t i = 0; i < picture->pitch * picture->height; i += BYTES_PER_PIXEL) {
        for (int32_t c = 0; c < 3; c++) {
            uint8_t *const level = &picture->pixels[i + c];
            *level = (uint8_t)rounded(mixed(*level, *level * KEPT[c] + ADDED[c], share) * darkness);
        }
    }
}
