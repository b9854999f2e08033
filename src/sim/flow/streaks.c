/* Streaks come from the structure tensor of the picture's brightness. Each node's is divided by its
 * own contrast, so that one hard edge does not outvote many faint streaks. */
#include "streaks.h"

#include "common/numbers.h"

enum {
    SAMPLES = 4,              /* of brightness, along a node's side */
    PATCH_SIDE = SAMPLES + 2, /* with a border, for the slopes */
    TAPS = 2                  /* pixels along a sample's side */
};

static const float NOISE = 0.5F;          /* a slope, in levels a sample, that counts by half */
static const double POOLING = 0.025;      /* the radius that votes, in the stage's shorter side */
static const double SMOOTHING = 0.06;     /* of the turns, likewise; or a fall would wriggle */
static const range CLARITY = {0.12, 0.4}; /* from ignored to followed */
/* The cosine of twice the angle between streak and heading: ignored at 40 degrees, and followed
 * from 25. */
static const range AGREEMENT = {0.17, 0.64};
static const range STEEPNESS = {0.6, 0.9}; /* a heading's downward part, from level to falling */

/* The pixel under a tap. Taps are counted from the corner of the first node's patch. */
static int32_t pixel_of_tap(int32_t tap, double centre, double size, int32_t nodes,
                            int32_t pixels) {
    const double node = ((tap + 0.5) / TAPS - PATCH_SIDE / 2.0) / SAMPLES;
    return (int32_t)clamped((centre + (node / (nodes - 1) - 0.5) * size) * pixels, 0, pixels - 1);
}

static grid sample_brightness(const ripple_image *picture, crop shown, extent nodes) {
    const grid levels =
        grid_create((extent){nodes.width * SAMPLES + 2, nodes.height * SAMPLES + 2});
    int32_t columns[(MOST_GRID_SIDE * SAMPLES + 2) * TAPS];
    const int32_t taps = levels.size.width * TAPS;
    for (int32_t x = 0; x < taps; x++) {
        columns[x] = pixel_of_tap(x, shown.centre.x, shown.size.x, nodes.width, picture->width);
    }
    for (int32_t y = 0; y < levels.size.height * TAPS; y++) {
        const int32_t row =
            pixel_of_tap(y, shown.centre.y, shown.size.y, nodes.height, picture->height);
        for (int32_t x = 0; x < taps; x++) {
            const uint8_t *const pixel = bitmap_at(picture, columns[x], row);
            levels.at[y / TAPS * levels.size.width + x / TAPS] +=
                (float)(pixel[BLUE] + 2 * pixel[GREEN] + pixel[RED]) / (4 * TAPS * TAPS);
        }
    }
    return levels;
}

/* Scharr's filter, which favours no direction. */
static float slope_at(const float *level, ptrdiff_t along, ptrdiff_t aside) {
    return (10 * (level[along] - level[-along]) +
            3 * (level[along + aside] - level[aside - along] + level[along - aside] -
                 level[-along - aside])) /
           32;
}

vector_grid streaks_find(const ripple_image *picture, crop shown, extent nodes) {
    const vector_grid streaks = {grid_create(nodes), grid_create(nodes)};
    if (!picture->pixels) {
        return streaks;
    }
    grid levels = sample_brightness(picture, shown, nodes);
    const ptrdiff_t pitch = levels.size.width;
    for (int32_t i = 0; i < nodes.width * nodes.height; i++) {
        const float *const patch =
            levels.at + (i / nodes.width * pitch + i % nodes.width) * SAMPLES + pitch + 1;
        float contrast = NOISE * NOISE * SAMPLES * SAMPLES;
        for (int32_t sample = 0; sample < SAMPLES * SAMPLES; sample++) {
            const float *const level = patch + sample / SAMPLES * pitch + sample % SAMPLES;
            const float right = slope_at(level, 1, pitch);
            const float down = slope_at(level, pitch, 1);
            streaks.x.at[i] += down * down - right * right;
            streaks.y.at[i] -= 2 * right * down;
            contrast += right * right + down * down;
        }
        streaks.x.at[i] /= contrast;
        streaks.y.at[i] /= contrast;
    }
    grid_free(&levels);
    return streaks;
}

/* The mean of the streaks in the water around each node. */
static vector_grid pool_streaks(vector_grid streaks, grid water, double radius) {
    const vector_grid pooled = {grid_copy(streaks.x), grid_copy(streaks.y)};
    grid open = grid_create(water.size);
    for (int32_t i = 0; i < grid_count(water); i++) {
        open.at[i] = water.at[i] == 1 ? 1 : 0; /* the shore's own edge is no streak */
    }
    grid nearby = grid_copy(open);
    grid_blur(nearby, radius);
    grid_blur_weighted(pooled.x, open, nearby, radius, (grid){0});
    grid_blur_weighted(pooled.y, open, nearby, radius, (grid){0});
    grid_free(&open);
    grid_free(&nearby);
    return pooled;
}

void streaks_steer(vector_grid streaks, grid water, double side, grid surf, vector_grid headings,
                   grid falling) {
    vector_grid pooled = pool_streaks(streaks, water, POOLING * side);
    grid turns = grid_create(water.size); /* tangents, clockwise */
    for (int32_t i = 0; i < grid_count(water); i++) {
        const float x = headings.x.at[i];
        const float y = headings.y.at[i];
        const float along = pooled.x.at[i] * (x * x - y * y) + pooled.y.at[i] * 2 * x * y;
        const float aside = pooled.y.at[i] * (x * x - y * y) - pooled.x.at[i] * 2 * x * y;
        if (along > 0) {
            const float clarity = sqrtf(along * along + aside * aside);
            const double trust =
                eased_over(CLARITY, clarity) * eased_over(AGREEMENT, along / clarity);
            turns.at[i] = (float)((1 - surf.at[i]) * trust * aside / (clarity + along));
            falling.at[i] = (float)(trust * eased_over(STEEPNESS, y));
        }
    }
    grid nearby = grid_copy(water);
    grid_blur(nearby, SMOOTHING * side);
    grid_blur_weighted(turns, water, nearby, SMOOTHING * side, (grid){0});
    grid_free(&nearby);
    grid_blur(falling, POOLING * side);
    for (int32_t i = 0; i < grid_count(water); i++) {
        const float x = headings.x.at[i];
        const float y = headings.y.at[i];
        const float cosine = 1 / sqrtf(1 + turns.at[i] * turns.at[i]);
        headings.x.at[i] = (x - y * turns.at[i]) * cosine;
        headings.y.at[i] = (y + x * turns.at[i]) * cosine;
    }
    grid_free(&turns);
    vector_grid_free(&pooled);
}
