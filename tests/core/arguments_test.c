/* Bad arguments get a status and change nothing. */
#include "breezes.h"
#include "fields.h"
#include "ripple/ripple.h"
#include "support/testing.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define assert_refused(call) assert_int_equal(call, RIPPLE_BAD_ARGUMENT)

static const int32_t BAD_SIDES[] = {0, -1, RIPPLE_MAX_SIDE + 1, INT32_MAX, INT32_MIN};

/* What a result holds beforehand, to see that a failure sets it to NULL. */
static void *stale(void) {
    static max_align_t somewhere;
    return &somewhere;
}

static void assert_no_field(int32_t columns, int32_t rows, ripple_simd simd, ripple_status why) {
    ripple_field *field = stale();
    assert_int_equal(ripple_field_create(columns, rows, simd, &field), why);
    assert_null(field);
    ripple_field_destroy(field);
}

static void a_field_needs_a_size_within_the_limits(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(BAD_SIDES); i++) {
        assert_no_field(BAD_SIDES[i], 8, RIPPLE_SIMD_AUTO, RIPPLE_BAD_ARGUMENT);
        assert_no_field(8, BAD_SIDES[i], RIPPLE_SIMD_AUTO, RIPPLE_BAD_ARGUMENT);
    }
    assert_refused(ripple_field_create(8, 8, RIPPLE_SIMD_AUTO, NULL));
}

static void a_set_that_the_processor_lacks_is_unsupported(void **state) {
    (void)state;
    const bool has_neon = ripple_simd_supported(RIPPLE_SIMD_NEON);
    assert_no_field(8, 8, has_neon ? RIPPLE_SIMD_SSE2 : RIPPLE_SIMD_NEON, RIPPLE_UNSUPPORTED);
    assert_no_field(8, 8, (ripple_simd)99, RIPPLE_UNSUPPORTED);
}

/* Otherwise a build that lost its kernels would pass, with their tests skipped. */
static void the_sets_that_every_such_processor_has_are_supported(void **state) {
    (void)state;
    assert_true(ripple_simd_supported(RIPPLE_SIMD_AUTO));
    assert_true(ripple_simd_supported(RIPPLE_SIMD_SCALAR));
#if defined(__x86_64__)
    assert_true(ripple_simd_supported(RIPPLE_SIMD_SSE2));
#elif defined(__aarch64__)
    assert_true(ripple_simd_supported(RIPPLE_SIMD_NEON));
#elif defined(__wasm__)
    assert_true(ripple_simd_supported(RIPPLE_SIMD_WASM));
#endif
}

static void a_refused_damping_or_copy_leaves_the_field_as_it_was(void **state) {
    (void)state;
    const float zooms[] = {0, -1, NAN, INFINITY};
    ripple_field *const field =
        patterned_field(9, 9, RIPPLE_SIMD_AUTO, PATTERN_RANDOM, &(random_source){15});
    ripple_field *const twin =
        patterned_field(9, 9, RIPPLE_SIMD_AUTO, PATTERN_RANDOM, &(random_source){15});
    ripple_field *const other = still_field(9, 9, RIPPLE_SIMD_AUTO);
    assert_refused(ripple_field_set_damping(field, 0));
    assert_refused(ripple_field_set_damping(field, 13));
    assert_refused(ripple_field_copy(field, field, 2));
    for (size_t i = 0; i < COUNT_OF(zooms); i++) {
        assert_refused(ripple_field_copy(field, other, zooms[i]));
    }
    ripple_field_step(field);
    ripple_field_step(twin);
    assert_same_water(field, twin);
    ripple_field_destroy(field);
    ripple_field_destroy(twin);
    ripple_field_destroy(other);
}

static void assert_no_look(const ripple_image *picture) {
    ripple_classic *classic = stale();
    assert_refused(ripple_classic_create(picture, &classic));
    assert_null(classic);
    ripple_classic_destroy(classic);
}

static void a_look_needs_a_whole_picture(void **state) {
    (void)state;
    uint8_t pixels[4 * 3 * 4] = {0};
    assert_no_look(NULL);
    assert_no_look(&(ripple_image){NULL, 4, 3, 16});
    assert_no_look(&(ripple_image){pixels, 4, 3, 15});
    assert_no_look(&(ripple_image){pixels, 4, 3, 0});
    assert_no_look(&(ripple_image){pixels + 32, 4, 3, -15});
    for (size_t i = 0; i < COUNT_OF(BAD_SIDES); i++) {
        assert_no_look(&(ripple_image){pixels, BAD_SIDES[i], 1, PTRDIFF_MAX});
        assert_no_look(&(ripple_image){pixels, 4, BAD_SIDES[i], 16});
    }
    assert_refused(ripple_classic_create(&(ripple_image){pixels, 4, 3, 16}, NULL));
}

static void a_render_needs_matching_sizes_and_otherwise_writes_nothing(void **state) {
    (void)state;
    uint8_t pixels[5 * 4 * 4] = {0};
    const uint8_t untouched[sizeof pixels] = {0};
    const ripple_image right = {pixels, 4, 3, 16};
    const ripple_image wrong[] = {{pixels, 5, 3, 20}, {pixels, 4, 4, 16}, {pixels, 3, 3, 16},
                                  {pixels, 4, 2, 16}, {pixels, 4, 3, 15}, {NULL, 4, 3, 16}};
    ripple_field *const field = still_field(4, 3, RIPPLE_SIMD_AUTO);
    ripple_field *const wider = still_field(5, 3, RIPPLE_SIMD_AUTO);
    ripple_field *const taller = still_field(4, 4, RIPPLE_SIMD_AUTO);
    ripple_classic *classic = NULL;
    assert_int_equal(ripple_classic_create(&right, &classic), RIPPLE_OK);
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_refused(ripple_classic_render(classic, field, &wrong[i]));
    }
    assert_refused(ripple_classic_render(classic, field, NULL));
    assert_refused(ripple_classic_render(classic, wider, &right));
    assert_refused(ripple_classic_render(classic, taller, &right));
    assert_memory_equal(pixels, untouched, sizeof pixels);
    ripple_classic_destroy(classic);
    ripple_field_destroy(field);
    ripple_field_destroy(wider);
    ripple_field_destroy(taller);
}

static void a_swell_refuses_unknown_kinds_options_and_values(void **state) {
    (void)state;
    ripple_swell *swell = stale();
    assert_refused(ripple_swell_create((ripple_waves)(RIPPLE_WAVES_BREEZE + 1), &swell));
    assert_null(swell);
    assert_refused(ripple_swell_create((ripple_waves)-1, &swell));
    assert_refused(ripple_swell_create(RIPPLE_WAVES_MIXED, NULL));
    ripple_swell_destroy(NULL);

    assert_int_equal(ripple_swell_create(RIPPLE_WAVES_MIXED, &swell), RIPPLE_OK);
    const float height = ripple_swell_sample(swell, 1, 2, 3).height;
    for (ripple_swell_option option = 0; option <= RIPPLE_SWELL_PERIOD; option++) {
        assert_refused(ripple_swell_set(swell, option, -0.01));
        assert_refused(ripple_swell_set(swell, option, NAN));
        assert_refused(ripple_swell_set(swell, option, INFINITY));
    }
    assert_refused(ripple_swell_set(swell, RIPPLE_SWELL_HEIGHT, 2.01));
    assert_refused(ripple_swell_set(swell, RIPPLE_SWELL_SHARPNESS, 0.99));
    assert_refused(ripple_swell_set(swell, RIPPLE_SWELL_SHARPNESS, 8.01));
    assert_refused(ripple_swell_set(swell, (ripple_swell_option)99, 1));
    assert_near(ripple_swell_sample(swell, 1, 2, 3).height, height, 0);
    assert_null(ripple_swell_wave(swell, -1));
    assert_null(ripple_swell_wave(swell, RIPPLE_SWELL_WAVES));
    ripple_swell_destroy(swell);
}

static void the_wind_and_the_sun_keep_to_their_ranges(void **state) {
    (void)state;
    const struct {
        ripple_swell_option option;
        double low, high;
    } ranges[] = {{RIPPLE_SWELL_BREEZE, 0, 1},
                  {RIPPLE_SWELL_WIND, -360, 360},
                  {RIPPLE_SWELL_SCALE, 0.001, 1000}};
    const windy_pond pond = new_grey_pond(48, 32, 2);
    const uint64_t before = hash_at(&pond, 1);
    const float suns[] = {-361, 361, NAN, INFINITY};
    for (size_t i = 0; i < COUNT_OF(suns); i++) {
        assert_refused(ripple_water_set(pond.water, RIPPLE_WATER_SUN_AROUND, suns[i]));
        assert_refused(ripple_water_set(pond.water, RIPPLE_WATER_SUN_UP, suns[i]));
    }
    assert_refused(ripple_water_set(pond.water, RIPPLE_WATER_SUN_UP, -0.1F));
    assert_refused(ripple_water_set(pond.water, RIPPLE_WATER_SUN_UP, 90.1F));
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        assert_refused(ripple_swell_set(pond.swell, ranges[i].option, ranges[i].low - 1e-4));
        assert_refused(ripple_swell_set(pond.swell, ranges[i].option, ranges[i].high + 1e-4));
        assert_refused(ripple_swell_set(pond.swell, ranges[i].option, NAN));
    }
    assert_int_equal(hash_at(&pond, 1), before);
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        set_swell(pond.swell, ranges[i].option, ranges[i].low);
        set_swell(pond.swell, ranges[i].option, ranges[i].high);
    }
    destroy_pond(&pond);
}

static void the_water_takes_only_a_breeze_at_a_real_size_and_time(void **state) {
    (void)state;
    const double sizes[] = {0, -32, 1e7, NAN, INFINITY};
    const double times[] = {1e13, -1e13, NAN, INFINITY};
    const windy_pond pond = new_grey_pond(48, 32, 2);
    const uint64_t before = hash_at(&pond, 1);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        assert_refused(ripple_water_set_swell(pond.water, pond.swell, sizes[i], 2));
    }
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        assert_refused(ripple_water_set_swell(pond.water, pond.swell, 32, times[i]));
    }
    for (ripple_waves kind = 0; kind <= RIPPLE_WAVES_MIXED; kind++) {
        ripple_swell *other = NULL;
        assert_int_equal(ripple_swell_create(kind, &other), RIPPLE_OK);
        assert_refused(ripple_water_set_swell(pond.water, other, 32, 2));
        ripple_swell_destroy(other);
    }
    assert_int_equal(hash_as_set(&pond), before);
    destroy_pond(&pond);
}

static void every_status_has_words_of_its_own(void **state) {
    (void)state;
    const ripple_status statuses[] = {RIPPLE_OK, RIPPLE_BAD_ARGUMENT, RIPPLE_NO_MEMORY,
                                      RIPPLE_UNSUPPORTED, (ripple_status)99};
    for (size_t i = 0; i < COUNT_OF(statuses); i++) {
        assert_true(strlen(ripple_status_text(statuses[i])) > 0);
        for (size_t j = 0; j < i; j++) {
            assert_string_not_equal(ripple_status_text(statuses[i]),
                                    ripple_status_text(statuses[j]));
        }
    }
}

static void the_version_is_that_of_the_header(void **state) {
    (void)state;
    char expected[32];
    snprintf(expected, sizeof expected, "%d.%d.%d", RIPPLE_VERSION_MAJOR, RIPPLE_VERSION_MINOR,
             RIPPLE_VERSION_PATCH);
    assert_string_equal(ripple_version(), expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_field_needs_a_size_within_the_limits),
        cmocka_unit_test(a_set_that_the_processor_lacks_is_unsupported),
        cmocka_unit_test(the_sets_that_every_such_processor_has_are_supported),
        cmocka_unit_test(a_refused_damping_or_copy_leaves_the_field_as_it_was),
        cmocka_unit_test(a_look_needs_a_whole_picture),
        cmocka_unit_test(a_render_needs_matching_sizes_and_otherwise_writes_nothing),
        cmocka_unit_test(a_swell_refuses_unknown_kinds_options_and_values),
        cmocka_unit_test(the_wind_and_the_sun_keep_to_their_ranges),
        cmocka_unit_test(the_water_takes_only_a_breeze_at_a_real_size_and_time),
        cmocka_unit_test(every_status_has_words_of_its_own),
        cmocka_unit_test(the_version_is_that_of_the_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
