/* Waves lie level and stalks stand up. So where the water's finest lines are sharp, steep and
 * parallel, each pixel that differs from those to both its left and right is part of a stalk. */
#include "stalks.h"

#include "quick.h"

#include <stdlib.h>

/* Energies are mean squares of the change across a pixel, in levels, summed over the colours. */
static const float faintest_energy = 25;
static const float image_energy = 1000; /* more than a reflection has, if its twin's grain is 1 */
static const float least_parallel = 0.48F; /* 0 is no favoured direction, and 1 is only one */
static const float least_upright =
    0.8F; /* the energy across over that down: a little under 45 degrees */
static const float least_crowd = 0.25F; /* of the cells around, that must have such lines */
/* A ridge is a stalk from this many levels, plus this share of the water's own change. */
static const float least_ridge = 5, ripple_share = 0.8F;

/* The products of a cell's slopes, in levels squared. */
enum {
    ACROSS,
    DOWN,
    DIAGONAL
};

/* From one row of pixels through the middle of each cell. */
static void measure_row(const ripple_image *picture, extent size, int32_t row, const float *wet,
                        float products[STALK_PLANES][MOST_CELLS]) {
    const int32_t step = larger(1, picture->width / size.width / 3);
    const int32_t y = (first_pixel(row, size.height, picture->height) +
                       first_pixel(row + 1, size.height, picture->height)) /
                      2;
    const uint8_t *above = bitmap_at(picture, 0, larger(y - step, 0));
    const uint8_t *below = bitmap_at(picture, 0, smaller(y + step, picture->height - 1));
    for (int32_t column = 0, i = row * size.width; column < size.width; column++, i++) {
        const int32_t end = first_pixel(column + 1, size.width, picture->width);
        float sums[STALK_PLANES] = {0};
        float count = 0;
        for (int32_t x = first_pixel(column, size.width, picture->width); wet[i] > 0 && x < end;
             x += step) {
            const uint8_t *left = bitmap_at(picture, larger(x - step, 0), y);
            const uint8_t *right = bitmap_at(picture, smaller(x + step, picture->width - 1), y);
            for (int32_t c = BLUE; c <= RED; c++) {
                const int32_t across = right[c] - left[c];
                const int32_t down =
                    below[x * BYTES_PER_PIXEL + c] - above[x * BYTES_PER_PIXEL + c];
                sums[ACROSS] += (float)(across * across);
                sums[DOWN] += (float)(down * down);
                sums[DIAGONAL] += (float)(across * down);
            }
            count++;
        }
        for (int32_t k = 0; k < STALK_PLANES; k++) {
            products[k][i] = sums[k] / most(count, 1);
        }
    }
}

static bool has_stalks(float across, float down, float diagonal, float least_energy) {
    const float lead = sqrtf((across - down) * (across - down) + 4 * diagonal * diagonal);
    return across > least_energy && across > least_upright * down &&
           lead > least_parallel * (across + down);
}

/* How far a pixel lies outside the colours of the two at this distance from it, in levels. */
static int32_t ridge_at(const ripple_image *picture, int32_t x, int32_t y, int32_t reach) {
    const uint8_t *own = bitmap_at(picture, x, y);
    const uint8_t *left = bitmap_at(picture, larger(x - reach, 0), y);
    const uint8_t *right = bitmap_at(picture, smaller(x + reach, picture->width - 1), y);
    int32_t sum = 0;
    for (int32_t c = BLUE; c <= RED; c++) {
        sum += larger(
            0, larger(own[c] - larger(left[c], right[c]), smaller(left[c], right[c]) - own[c]));
    }
    return sum;
}

static void spare_cell(const ripple_image *picture, extent size, int32_t cell, float limit,
                       const mask *drawn) {
    const int32_t reach = picture->width / size.width + 1;
    const int32_t left = first_pixel(cell % size.width, size.width, picture->width);
    const int32_t right = first_pixel(cell % size.width + 1, size.width, picture->width);
    const int32_t bottom = first_pixel(cell / size.width + 1, size.height, picture->height);
    for (int32_t y = first_pixel(cell / size.width, size.height, picture->height); y < bottom;
         y++) {
        uint8_t *levels = &drawn->levels[(ptrdiff_t)y * picture->width];
        for (int32_t x = left; x < right; x++) {
            if (levels[x] > 0) {
                const int32_t ridge =
                    larger(ridge_at(picture, x, y, reach), ridge_at(picture, x, y, 3 * reach));
                levels[x] = (uint8_t)((float)levels[x] * held(2 - (float)ridge / limit, 0, 1));
            }
        }
    }
}

void stalks_spare(const ripple_image *picture, const study *photo, const float *wet,
                  float spare[STALK_PLANES][MOST_CELLS], const mask *drawn) {
    const patchwork *patches = &photo->patches;
    const extent size = patches->size;
    for (int32_t row = 0; row < size.height; row++) {
        measure_row(picture, size, row, wet, spare);
    }
    for (int32_t k = 0; k < STALK_PLANES; k++) {
        plane_blur(spare[k], size, (extent){1, 3}, spare[k]);
    }
    float least_energies[MOST_PATCHES];
    for (int32_t p = 0; p < patches->count; p++) {
        const patch *own = &patches->at[p];
        const int32_t twin = patch_at(patches, own->x, 2 * photo->line.height - own->y);
        const float grain = patches->at[twin].looks[GRAIN_ACROSS];
        least_energies[p] =
            faintest_energy + image_energy * own->reflection * grain * grain * grain;
    }
    float *shares = spare[ACROSS];
    for (int32_t i = 0; i < size.width * size.height; i++) {
        shares[i] = has_stalks(spare[ACROSS][i], spare[DOWN][i], spare[DIAGONAL][i],
                               least_energies[patches->of_cell[i]]);
    }
    plane_blur(shares, size, (extent){2, 3}, shares);
    for (int32_t i = 0; i < size.width * size.height; i++) {
        if (shares[i] > least_crowd) {
            spare_cell(picture, size, i,
                       least_ridge + ripple_share * sqrtf(most(spare[DOWN][i], 0)), drawn);
        }
    }
}
