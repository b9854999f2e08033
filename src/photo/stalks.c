/* Waves lie level and stalks stand up. So a stalk is a run of cells, one above another, that differ
 * in the same way from the water to their left and right, and by far more than is usual there. */
#include "stalks.h"

#include "graph.h"
#include "quick.h"

static const float stalk_least = 7;
static const float stalk_ratio = 5;

static float middle_of(float a, float b, float c) {
    return most(least(a, b), least(most(a, b), c));
}

/* What is left of a row after taking away its running median. */
static void find_ridges(const float *row, int32_t width, float *ridges) {
    enum {
        MARGIN = 10
    };
    static const int32_t strides[] = {1, 3, 6}; /* they add up to the margin */
    float medians[SURVEY_SIDE + 2 * MARGIN];
    int32_t count = width + 2 * MARGIN;
    for (int32_t x = 0; x < count; x++) {
        medians[x] = row[larger(0, smaller(x - MARGIN, width - 1))];
    }
    for (int32_t pass = 0; pass < LENGTH_OF(strides); pass++) {
        const int32_t stride = strides[pass];
        count -= 2 * stride;
        for (int32_t x = 0; x < count; x++) {
            medians[x] = middle_of(medians[x], medians[x + stride], medians[x + 2 * stride]);
        }
    }
    for (int32_t x = 0; x < width; x++) {
        ridges[x] = row[x] - medians[x];
    }
}

void stalks_spare(const survey *cells, const study *photo, float spare[STALK_PLANES][MOST_CELLS],
                  float *wet) {
    const extent size = cells->size;
    const int32_t count = size.width * size.height;
    float *ridges = spare[0];
    float *upright = spare[1];
    float *own = spare[2];
    memset(upright, 0, (size_t)count * sizeof *upright);
    memset(own, 0, (size_t)count * sizeof *own);
    for (int32_t t = 0; t < TONES; t++) {
        for (int32_t start = 0; start < count; start += size.width) {
            find_ridges(&cells->tones[t][start], size.width, &ridges[start]);
        }
        for (int32_t i = 0; i < count; i++) {
            own[i] += fabsf(ridges[i]);
        }
        plane_blur(ridges, size, (extent){0, 2}, ridges);
        for (int32_t i = 0; i < count; i++) {
            upright[i] += fabsf(ridges[i]);
        }
    }
    /* What is usual: the geometric mean in the water nearby, which a few stalks barely raise. */
    const patchwork *patches = &photo->patches;
    float usual[MOST_PATCHES] = {0};
    for (int32_t i = 0; i < count; i++) {
        usual[patches->of_cell[i]] += quick_log(1 + own[i]);
    }
    float limits[MOST_PATCHES];
    for (int32_t p = 0; p < patches->count; p++) {
        usual[p] /= patches->at[p].cells;
    }
    memcpy(limits, usual, sizeof limits);
    graph_smooth(patches, 10, limits);
    for (int32_t p = 0; p < patches->count; p++) {
        const patch *at = &patches->at[p];
        const int32_t twin = patches->of_cell[cell_at(size, at->x, 2 * photo->line.height - at->y)];
        const float level = most(
            limits[p], at->y > photo->line.height && photo->line.mirror > 0.08 ? usual[twin] : 0);
        limits[p] = stalk_least + stalk_ratio * (1 / quick_decay(level) - 1);
    }
    for (int32_t i = 0; i < count; i++) {
        wet[i] = least(own[i], upright[i]) > limits[patches->of_cell[i]] ? 0 : wet[i];
    }
}
