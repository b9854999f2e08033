/* Shore and perspective in the water look: land stays the picture, and stays out of the water. */
#include "fields.h"
#include "ponds.h"
#include "support/hash.h"
#include "support/simd.h"

#include <stdlib.h>
#include <string.h>

static void run_backwards(void *host, int32_t workers, ripple_task *task, void *frame) {
    (void)host;
    for (int32_t worker = workers - 1; worker >= 0; worker--) {
        task(frame, worker);
    }
}

/* A few boxes of land, from specks to whole tiles. The caller frees it. */
static uint8_t *new_islands(int32_t width, int32_t height, random_source *random) {
    uint8_t *const mask = malloc((size_t)width * (size_t)height);
    assert_non_null(mask);
    memset(mask, UINT8_MAX, (size_t)width * (size_t)height);
    for (int32_t box = 0; box < 6; box++) {
        const int32_t across = random_int(random, 1, 1 + (width - 1) * box / 10);
        const int32_t down = random_int(random, 1, 1 + (height - 1) * box / 10);
        const int32_t left = random_int(random, 0, width - across);
        const int32_t top = random_int(random, 0, height - down);
        for (int32_t y = top; y < top + down; y++) {
            memset(mask + (ptrdiff_t)y * width + left, 0, (size_t)across);
        }
    }
    return mask;
}

/* Also checks that the land is the picture. */
static uint64_t hash_of_frame(int32_t width, int32_t height, uint64_t seed, ripple_simd simd,
                              int32_t workers) {
    random_source random = {seed};
    const int32_t columns = random_int(&random, 1, seed % 2 ? 12 : 190);
    const int32_t rows = random_int(&random, 1, 40);
    const pattern kind = (pattern)random_int(&random, 0, PATTERNS - 1);
    ripple_field *const field = patterned_field(columns, rows, simd, kind, &random);
    const ripple_image picture = new_noise(width, height, 3, &random);
    const ripple_image frame = new_noise(width, height, 0, &random);
    uint8_t *const mask = new_islands(width, height, &random);
    const bool has_shore = seed % 5 > 0;
    ripple_water *const water = new_water(field, &picture);
    set_strengths(water, (float)random_int(&random, 0, 4) / 2, 1, 2);
    const float perspective = (float)random_int(&random, 0, 3) * 0.299F;
    assert_int_equal(ripple_water_set(water, RIPPLE_WATER_PERSPECTIVE, perspective), RIPPLE_OK);
    assert_int_equal(ripple_water_set_shore(water, has_shore ? mask : NULL, width), RIPPLE_OK);
    assert_int_equal(ripple_water_set_workers(water, workers, run_backwards, NULL), RIPPLE_OK);
    assert_int_equal(ripple_water_render(water, field, 0.75F, &frame), RIPPLE_OK);
    for (int32_t i = 0; has_shore && i < width * height; i++) {
        if (mask[i] == 0) {
            assert_memory_equal(pixel_at(&frame, i % width, i / width),
                                pixel_at(&picture, i % width, i / width), 3);
        }
    }
    const uint64_t hash = hash_bytes(HASH_START, frame.pixels, (size_t)(frame.pitch * height));
    ripple_water_destroy(water);
    ripple_field_destroy(field);
    free(picture.pixels);
    free(frame.pixels);
    free(mask);
    return hash;
}

static void every_size_matches_the_scalar_kernels_on_one_thread(void **state) {
    const ripple_simd simd = set_or_skip(state);
    uint64_t seed = 0;
    for (int32_t width = 1; width <= 600; width += width < 70 ? 1 : 53) {
        for (int32_t height = 1; height <= 60; height += height < 3 ? 1 : 17, seed++) {
            assert_int_equal(hash_of_frame(width, height, seed, simd, 2 + (int32_t)(seed % 7)),
                             hash_of_frame(width, height, seed, RIPPLE_SIMD_SCALAR, 1));
        }
    }
}

/* The land is the only red in the picture, so red in the water was fetched from it. */
static int32_t red_in_the_water(int32_t columns, int32_t rows, float refraction, float perspective,
                                random_source *random) {
    enum {
        WIDTH = 320,
        HEIGHT = 200
    };
    ripple_field *const field =
        patterned_field(columns, rows, RIPPLE_SIMD_AUTO, PATTERN_RANDOM, random);
    const ripple_image image = new_grey(WIDTH, HEIGHT, 0);
    uint8_t *const mask = new_islands(WIDTH, HEIGHT, random);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        pixel_at(&image, i % WIDTH, i / WIDTH)[2] = (uint8_t)~mask[i];
    }
    ripple_water *const water = new_water(field, &image);
    set_strengths(water, refraction, 0, 0);
    ripple_water_set(water, RIPPLE_WATER_PERSPECTIVE, perspective);
    ripple_water_set_shore(water, mask, WIDTH);
    assert_int_equal(ripple_water_render(water, field, 1, &image), RIPPLE_OK);
    int32_t count = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        count += mask[i] && pixel_at(&image, i % WIDTH, i / WIDTH)[2] > 0;
    }
    ripple_water_destroy(water);
    ripple_field_destroy(field);
    free(image.pixels);
    free(mask);
    return count;
}

static void no_land_is_refracted_into_the_water(void **state) {
    (void)state;
    const int32_t grids[][2] = {{40, 25},   {80, 50},   {120, 130}, {320, 200},
                                {560, 420}, {300, 900}, {1500, 300}};
    random_source random = {5};
    for (size_t grid = 0; grid < COUNT_OF(grids); grid++) {
        for (int32_t trial = 0; trial < 24; trial++) {
            const float refraction = (float)(1 + trial % 4) / 2;
            const float perspective = (float)(trial % 3) * 0.25F;
            const int32_t red =
                red_in_the_water(grids[grid][0], grids[grid][1], refraction, perspective, &random);
            if (red > 0) {
                fail_msg("%d pixels on grid %zu, at refraction %g and perspective %g", red, grid,
                         (double)refraction, (double)perspective);
            }
        }
    }
}

static void the_edge_is_soft_on_the_side_of_the_water(void **state) {
    (void)state;
    enum {
        SIDE = 600,
        BANK = 300
    };
    ripple_field *const field = still_field(60, 60, RIPPLE_SIMD_AUTO);
    const ripple_image image = new_grey(SIDE, SIDE, 200);
    uint8_t *const mask = test_malloc((size_t)SIDE * SIDE);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        mask[i] = i % SIDE < BANK ? 0 : UINT8_MAX;
    }
    ripple_water *const water = new_water(field, &image);
    set_strengths(water, 1, 1, 1);
    assert_int_equal(ripple_water_set_shore(water, mask, SIDE - 1), RIPPLE_BAD_ARGUMENT);
    assert_int_equal(ripple_water_set_shore(water, mask, SIDE), RIPPLE_OK);
    assert_int_equal(ripple_water_render(water, field, 1, &image), RIPPLE_OK);
    assert_int_equal(pixel_at(&image, BANK - 1, 9)[2], 200);
    for (int32_t x = BANK; x < BANK + 4; x++) {
        assert_true(pixel_at(&image, x, 9)[2] < pixel_at(&image, x - 1, 9)[2]);
    }
    assert_memory_equal(pixel_at(&image, BANK + 6, 9), pixel_at(&image, SIDE - 1, 9), 4);
    ripple_water_destroy(water);
    ripple_field_destroy(field);
    free(image.pixels);
    test_free(mask);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EVERY_SET(every_size_matches_the_scalar_kernels_on_one_thread),
        cmocka_unit_test(no_land_is_refracted_into_the_water),
        cmocka_unit_test(the_edge_is_soft_on_the_side_of_the_water),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
