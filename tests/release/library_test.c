/* A program compiled against the headers of release 1.0, run on today's shared library. It calls
 * every function, and expects what that release's library gave. */
#include "support/hash.h"
#include "support/random.h"
#include "support/testing.h"

#include <ripple/ripple.h>

enum {
    COLUMNS = 61,
    ROWS = 43,
    CELLS = COLUMNS * ROWS,
    WIDTH = 183,
    HEIGHT = 129,
    PITCH = WIDTH * 4
};

static ripple_field *stirred_field(void) {
    ripple_field *field = NULL;
    uint8_t water[CELLS];
    for (int32_t i = 0; i < CELLS; i++) {
        water[i] = i % COLUMNS == 40 && i / COLUMNS > 12 ? 0 : UINT8_MAX;
    }
    assert_int_equal(ripple_field_create(COLUMNS, ROWS, RIPPLE_SIMD_AUTO, &field), RIPPLE_OK);
    assert_int_equal(ripple_field_set_damping(field, 6), RIPPLE_OK);
    assert_int_equal(ripple_field_set_shore(field, water), RIPPLE_OK);
    assert_int_equal(ripple_field_set_border(field, 8), RIPPLE_OK);
    ripple_field_splash(field, 20.5F, 20, 4.5F, 1);
    ripple_field_stroke(field, 10, 30, 30, 35, 4, 0.3F);
    ripple_field_push(field, 50, 10, 3, 200);
    ripple_field_press(field, 45, 30, 55, 33, 3, -400);
    for (int32_t step = 0; step < 25; step++) {
        ripple_field_advance(field);
    }
    ripple_field_step(field);
    return field;
}

static void the_basics_are_as_they_were(void **state) {
    (void)state;
    ripple_field *field = NULL;
    assert_memory_equal(ripple_version(), "1.", 2);
    assert_true(ripple_simd_supported(RIPPLE_SIMD_SCALAR));
    assert_int_equal(ripple_field_create(0, 1, RIPPLE_SIMD_AUTO, &field), RIPPLE_BAD_ARGUMENT);
    assert_string_not_equal(ripple_status_text(RIPPLE_BAD_ARGUMENT), ripple_status_text(RIPPLE_OK));
}

static void the_field_gives_the_same_heights(void **state) {
    (void)state;
    ripple_field *const field = stirred_field();
    ripple_field *copy = NULL;
    assert_int_equal(ripple_field_create(ripple_field_columns(field), ripple_field_rows(field),
                                         RIPPLE_SIMD_SCALAR, &copy),
                     RIPPLE_OK);
    assert_int_equal(ripple_field_copy(copy, field, 1.25F), RIPPLE_OK);
    ripple_field_advance(copy);
    uint64_t hash = hash_heights(HASH_START, ripple_field_heights(copy), CELLS);
    ripple_field_calm(copy);
    assert_true(ripple_field_is_still(copy));
    ripple_field_load(copy, ripple_field_previous_heights(field), ripple_field_heights(field));
    ripple_field_step(copy);
    hash = hash_heights(hash, ripple_field_heights(copy), CELLS);
    assert_int_equal(hash, UINT64_C(0xA1BC2F138D7C5D10));
    const ripple_sample sample = ripple_field_sample(field, 24.25F, 19.5F, 900);
    assert_near(sample.height, 321, 1e-3);
    assert_near(sample.normal[0], 0.0866299793, 1e-6);
    ripple_field_destroy(copy);
    ripple_field_destroy(field);
}

static void run_backwards(void *host, int32_t workers, ripple_task *task, void *frame) {
    (void)host;
    while (workers-- > 0) {
        task(frame, workers);
    }
}

static void both_looks_give_the_same_pixels(void **state) {
    (void)state;
    static uint8_t bytes[2][HEIGHT * PITCH];
    static uint8_t mask[HEIGHT * WIDTH];
    random_source random = {1};
    random_fill(&random, bytes[0], sizeof bytes[0]);
    for (int32_t i = 0; i < HEIGHT * WIDTH; i++) {
        mask[i] = i % WIDTH / 3 == 40 && i / WIDTH > 38 ? 0 : UINT8_MAX;
    }
    ripple_field *const field = stirred_field();
    const ripple_image picture = {bytes[0], WIDTH, HEIGHT, PITCH};
    const ripple_image frame = {bytes[1], WIDTH, HEIGHT, PITCH};
    ripple_water *water = NULL;
    assert_int_equal(ripple_water_create(field, &frame, &water), RIPPLE_OK);
    assert_int_equal(ripple_water_set_picture(water, &picture), RIPPLE_OK);
    assert_int_equal(ripple_water_render(water, field, 1, &frame), RIPPLE_OK);
    uint64_t hash = hash_bytes(HASH_START, bytes[1], sizeof bytes[1]);
    assert_int_equal(ripple_water_set(water, RIPPLE_WATER_REFRACTION, 1.5F), RIPPLE_OK);
    assert_int_equal(ripple_water_set(water, RIPPLE_WATER_TINT, 0.25F), RIPPLE_OK);
    assert_int_equal(ripple_water_set(water, RIPPLE_WATER_HIGHLIGHTS, 0.75F), RIPPLE_OK);
    assert_int_equal(ripple_water_set(water, RIPPLE_WATER_PERSPECTIVE, 0.25F), RIPPLE_OK);
    assert_int_equal(ripple_water_set_shore(water, mask, WIDTH), RIPPLE_OK);
    assert_int_equal(ripple_water_set_workers(water, 3, run_backwards, NULL), RIPPLE_OK);
    assert_int_equal(ripple_water_render(water, field, 0.5F, &frame), RIPPLE_OK);
    hash = hash_bytes(hash, bytes[1], sizeof bytes[1]);

    ripple_classic *classic = NULL;
    assert_int_equal(
        ripple_classic_create(&(ripple_image){bytes[0], COLUMNS, ROWS, PITCH}, &classic),
        RIPPLE_OK);
    assert_int_equal(
        ripple_classic_render(classic, field, &(ripple_image){bytes[1], COLUMNS, ROWS, PITCH}),
        RIPPLE_OK);
    assert_int_equal(hash_bytes(hash, bytes[1], sizeof bytes[1]), UINT64_C(0x4D2725F6F5A2A17A));

    double at[2] = {0.2, 0.7};
    ripple_perspective(0.25, &at[0], &at[1]);
    assert_near(at[0], 0.295454545, 1e-8);
    assert_near(at[1], 0.795454545, 1e-8);
    ripple_classic_destroy(classic);
    ripple_water_destroy(water);
    ripple_field_destroy(field);
}

static void the_swell_has_the_same_waves(void **state) {
    (void)state;
    ripple_swell *swell = NULL;
    assert_int_equal(ripple_swell_create(RIPPLE_WAVES_MIXED, &swell), RIPPLE_OK);
    assert_int_equal(ripple_swell_set(swell, RIPPLE_SWELL_HEIGHT, 1.5), RIPPLE_OK);
    assert_int_equal(ripple_swell_set(swell, RIPPLE_SWELL_SHARPNESS, 2), RIPPLE_OK);
    assert_int_equal(ripple_swell_set(swell, RIPPLE_SWELL_PERIOD, 9), RIPPLE_OK);
    const ripple_sample sample = ripple_swell_sample(swell, 1.5, -2, 3.25);
    const ripple_wave *const wave = ripple_swell_wave(swell, RIPPLE_SWELL_WAVES - 1);
    assert_near(sample.height, 1.39958024, 1e-6);
    assert_near(sample.normal[2], -0.0545120984, 1e-6);
    assert_near(wave->wavenumber, 10.1341699, 1e-6);
    assert_near(wave->phase, 0.924157756, 1e-6);
    ripple_swell_destroy(swell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_basics_are_as_they_were),
        cmocka_unit_test(the_field_gives_the_same_heights),
        cmocka_unit_test(both_looks_give_the_same_pixels),
        cmocka_unit_test(the_swell_has_the_same_waves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
