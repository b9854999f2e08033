/* The water look gives the same bytes everywhere, at any size, and touches only its own pixels. */
#include "breezes.h"
#include "fields.h"
#include "support/hash.h"
#include "support/simd.h"

#include <math.h>
#include <stdlib.h>

static void run_backwards(void *host, int32_t workers, ripple_task *task, void *frame) {
    (void)host;
    for (int32_t worker = workers - 1; worker >= 0; worker--) {
        task(frame, worker);
    }
}

/* Everything but the instruction set and the workers follows from the seed. The result includes
 * the gaps between rows, which must stay as they were. */
static uint64_t hash_of_frame(int32_t width, int32_t height, uint64_t seed, ripple_simd simd,
                              int32_t workers) {
    random_source random = {seed};
    const int32_t columns = random_int(&random, 1, seed % 2 ? 12 : 90);
    const int32_t rows = random_int(&random, 1, 24);
    const pattern kind = (pattern)random_int(&random, 0, PATTERNS - 1);
    ripple_field *const field = patterned_field(columns, rows, simd, kind, &random);
    if (seed % 3 == 0) {
        ripple_field_calm(field);
        rain_on(field, 3, &random);
    }
    const int32_t gap = random_int(&random, 0, 7);
    const ripple_image picture = new_noise(width, height, gap, &random);
    const ripple_image frame = new_noise(width, height, gap, &random);
    ripple_water *const water = new_water(field, &picture);
    const float strength = (float)random_int(&random, 0, 4) / 2;
    set_strengths(water, strength, (float)random_real(&random, 0, 1), seed % 5 ? 2 : strength);
    assert_int_equal(ripple_water_set_workers(water, workers, run_backwards, NULL), RIPPLE_OK);
    const ripple_image upside_down = {pixel_at(&frame, 0, height - 1), width, height, -frame.pitch};
    const float blend = (float)random_int(&random, 0, 4) / 4;
    assert_int_equal(ripple_water_render(water, field, blend, seed % 4 ? &frame : &upside_down),
                     RIPPLE_OK);
    for (int32_t y = 0; y < height; y++) {
        assert_int_equal(pixel_at(&frame, width - 1, y)[3], 255);
    }
    const uint64_t hash =
        hash_bytes(HASH_START, frame.pixels, (size_t)(frame.pitch * height - gap));
    ripple_water_destroy(water);
    ripple_field_destroy(field);
    free(picture.pixels);
    free(frame.pixels);
    return hash;
}

static void every_size_matches_the_scalar_kernels_on_one_thread(void **state) {
    const ripple_simd simd = set_or_skip(state);
    uint64_t seed = 0;
    for (int32_t width = 1; width <= 600; width += width < 70 ? 1 : 53) {
        for (int32_t height = 1; height <= 40; height += height < 3 ? 1 : 17, seed++) {
            assert_int_equal(hash_of_frame(width, height, seed, simd, 2 + (int32_t)(seed % 7)),
                             hash_of_frame(width, height, seed, RIPPLE_SIMD_SCALAR, 1));
        }
    }
    assert_int_equal(hash_of_frame(RIPPLE_MAX_SIDE, 2, 2, simd, 64),
                     hash_of_frame(RIPPLE_MAX_SIDE, 2, 2, RIPPLE_SIMD_SCALAR, 1));
    assert_int_equal(hash_of_frame(2, RIPPLE_MAX_SIDE, 4, simd, 64),
                     hash_of_frame(2, RIPPLE_MAX_SIDE, 4, RIPPLE_SIMD_SCALAR, 1));
}

/* Large frames shade every other pixel, and the widest are drawn in two columns. */
static uint64_t hash_of_large_frame(uint64_t seed, ripple_simd simd, int32_t workers) {
    random_source random = {seed};
    const int32_t width = seed % 2 ? 2177 : 960;
    const int32_t height = 900 + (int32_t)(seed / 2 % 2);
    const windy_pond pond = new_windy_pond(still_field(width / 5, height / 5, simd),
                                           new_noise(width, height, 0, &random));
    assert_int_equal(ripple_water_set_workers(pond.water, workers, run_backwards, NULL), RIPPLE_OK);
    rain_on(pond.field, 30, &random);
    ripple_field_press(pond.field, 0, 0, (float)width / 5, (float)height / 5, 3, 900);
    const uint64_t hash = seed % 3 ? hash_as_set(&pond) : hash_at(&pond, 2);
    destroy_pond(&pond);
    return hash;
}

static void large_frames_match_the_scalar_kernels_on_one_thread(void **state) {
    static uint64_t expected[4]; /* kept from set to set */
    const ripple_simd simd = set_or_skip(state);
    for (uint64_t seed = 0; seed < COUNT_OF(expected); seed++) {
        if (!expected[seed]) {
            expected[seed] = hash_of_large_frame(seed, RIPPLE_SIMD_SCALAR, 1);
        }
        assert_int_equal(hash_of_large_frame(seed, simd, 3 + 2 * (int32_t)seed), expected[seed]);
    }
}

static void rain_has_its_pinned_hash(void **state) {
    random_source random = {3};
    ripple_field *const field = still_field(96, 54, set_or_skip(state));
    const ripple_image image = new_noise(481, 270, 0, &random);
    ripple_water *const water = new_water(field, &image);
    uint64_t hash = HASH_START;
    for (int32_t frame = 0; frame < 8; frame++) {
        rain_on(field, 13, &random);
        assert_int_equal(ripple_water_render(water, field, (float)frame / 7, &image), RIPPLE_OK);
        hash = hash_bytes(hash, image.pixels, (size_t)(image.pitch * image.height));
    }
    assert_int_equal(hash, UINT64_C(0xF3191A6FE229F9BB));
    ripple_water_destroy(water);
    ripple_field_destroy(field);
    free(image.pixels);
}

static int32_t pixels_that_differ(const ripple_image *a, const ripple_image *b) {
    int32_t count = 0;
    for (int32_t i = 0; i < a->width * a->height; i++) {
        const uint8_t *const first = pixel_at(a, i % a->width, i / a->width);
        const uint8_t *const second = pixel_at(b, i % a->width, i / a->width);
        count += first[0] != second[0] || first[1] != second[1] || first[2] != second[2];
    }
    return count;
}

static void with_no_strengths_or_no_waves_the_frame_is_the_picture(void **state) {
    random_source random = {4};
    ripple_field *const field = still_field(40, 30, set_or_skip(state));
    const ripple_image first = new_noise(203, 150, 0, &random);
    const ripple_image second = new_noise(203, 150, 5, &random);
    const ripple_image frame = new_noise(203, 150, 0, &random);
    ripple_water *const water = new_water(field, &first);
    set_strengths(water, 2, 0, 2);
    assert_int_equal(ripple_water_render(water, field, 1, &frame), RIPPLE_OK);
    assert_int_equal(pixels_that_differ(&frame, &first), 0);

    rain_on(field, 40, &random);
    set_strengths(water, 1, 1, 1);
    assert_int_equal(ripple_water_render(water, field, 1, &frame), RIPPLE_OK);
    assert_true(pixels_that_differ(&frame, &first) > 30000);
    set_strengths(water, 0, 0, 0);
    assert_int_equal(ripple_water_render(water, field, 1, &frame), RIPPLE_OK);
    assert_int_equal(pixels_that_differ(&frame, &first), 0);
    assert_int_equal(ripple_water_set_picture(water, &second), RIPPLE_OK);
    assert_int_equal(ripple_water_render(water, field, 1, &frame), RIPPLE_OK);
    assert_int_equal(pixels_that_differ(&frame, &second), 0);
    ripple_water_destroy(water);
    ripple_field_destroy(field);
    free(first.pixels);
    free(second.pixels);
    free(frame.pixels);
}

static void bad_arguments_are_refused(void **state) {
    (void)state;
    ripple_field *const field = still_field(8, 8, RIPPLE_SIMD_AUTO);
    ripple_field *const other = still_field(9, 8, RIPPLE_SIMD_AUTO);
    const ripple_image image = new_grey(16, 16, 0);
    const ripple_image narrow = {image.pixels, 15, 16, image.pitch};
    const ripple_image overlapping = {image.pixels, 16, 16, image.pitch - 1};
    ripple_water *const water = new_water(field, &image);
    ripple_water *none = water;
    const ripple_status refused[] = {ripple_water_create(field, &overlapping, &none),
                                     ripple_water_set_picture(water, &narrow),
                                     ripple_water_set(water, RIPPLE_WATER_TINT, 1.5F),
                                     ripple_water_set(water, RIPPLE_WATER_REFRACTION, NAN),
                                     ripple_water_set(water, RIPPLE_WATER_HIGHLIGHTS, -1),
                                     ripple_water_set_workers(water, 2, NULL, NULL),
                                     ripple_water_set_workers(water, 65, run_backwards, NULL),
                                     ripple_water_render(water, other, 1, &image),
                                     ripple_water_render(water, field, 1, &narrow),
                                     ripple_water_render(water, field, NAN, &image)};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_int_equal(refused[i], RIPPLE_BAD_ARGUMENT);
    }
    assert_null(none);
    ripple_water_destroy(water);
    ripple_field_destroy(field);
    ripple_field_destroy(other);
    free(image.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EVERY_SET(every_size_matches_the_scalar_kernels_on_one_thread),
        ON_EVERY_SET(large_frames_match_the_scalar_kernels_on_one_thread),
        ON_EVERY_SET(rain_has_its_pinned_hash),
        ON_EVERY_SET(with_no_strengths_or_no_waves_the_frame_is_the_picture),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
