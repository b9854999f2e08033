/* A spur is far darker than the water around it, for how little that water varies, and it reaches
 * out from land. A broad reflection is never one, since it sets the light around it. */
#include "spurs.h"

#include "quick.h"

static const extent around = {7, 7}; /* cells */
/* A spur is darker by this many levels, plus this many times the water's usual deviation. */
static const float least_darkness = 14, deviations = 2.5F;
/* Over the darkness that it needs. One this dark need not touch land. */
static const float lone_darkness = 3;
static const int32_t longest_spur = 32; /* cells */

/* The mean of the values around each cell, over the cells that are wet. */
static void mean_over_water(extent size, const float *wet, const float *shares, float *values) {
    const int32_t count = size.width * size.height;
    for (int32_t i = 0; i < count; i++) {
        values[i] *= wet[i];
    }
    plane_blur(values, size, around, values);
    for (int32_t i = 0; i < count; i++) {
        values[i] /= most(shares[i], 0.001F);
    }
}

/* Each wet cell's darkness, over what a spur needs there. */
static void measure(const survey *cells, const float *wet, float spare[SPUR_PLANES][MOST_CELLS],
                    float *darkness) {
    const int32_t count = cells->size.width * cells->size.height;
    const float *const light = cells->tones[LIGHT];
    float *const shares = spare[1];
    float *const mean = spare[2];
    float *const deviation = spare[3];
    plane_blur(wet, cells->size, around, shares);
    memcpy(mean, light, (size_t)count * sizeof *mean);
    mean_over_water(cells->size, wet, shares, mean);
    /* Only what is lighter counts, so that a spur does not raise its own bar. */
    for (int32_t i = 0; i < count; i++) {
        deviation[i] = most(light[i] - mean[i], 0);
    }
    mean_over_water(cells->size, wet, shares, deviation);
    for (int32_t i = 0; i < count; i++) {
        darkness[i] = wet[i] * (mean[i] - light[i]) / (least_darkness + deviations * deviation[i]);
    }
}

void spurs_find(const survey *cells, const study *photo, float spare[SPUR_PLANES][MOST_CELLS],
                float *wet) {
    const extent size = cells->size;
    const int32_t count = size.width * size.height;
    float *const darkness = spare[0];
    float *const near = spare[1];
    float *const spurs = spare[2];
    measure(cells, wet, spare, darkness);
    for (int32_t i = 0; i < count; i++) {
        darkness[i] = photo->markings[photo->patches.of_cell[i]] == MARKED_WATER ? 0 : darkness[i];
    }
    memset(spurs, 0, (size_t)count * sizeof *spurs);
    for (int32_t round = 0; round < longest_spur / 2; round++) {
        bool has_grown = false;
        plane_blur(wet, size, (extent){2, 2}, near);
        for (int32_t i = 0; i < count; i++) {
            if (wet[i] > 0 && darkness[i] > (near[i] < 0.99F ? 1 : lone_darkness)) {
                wet[i] = 0;
                spurs[i] = 1;
                has_grown = true;
            }
        }
        if (!has_grown) {
            break;
        }
    }
    /* A margin, since a cell that a spur only grazes is not dark enough. */
    plane_blur(spurs, size, (extent){1, 1}, spurs);
    for (int32_t i = 0; i < count; i++) {
        wet[i] = spurs[i] > 0.01F ? 0 : wet[i];
    }
}
