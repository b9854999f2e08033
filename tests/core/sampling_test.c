/* Reading a field between its cells, loading it, and copying it to another grid. */
#include "fields.h"
#include "support/rule.h"
#include "support/simd.h"

#include <float.h>
#include <math.h>

enum {
    COLUMNS = 40,
    ROWS = 30,
    RISE_X = 40, /* the slope's heights a cell */
    RISE_Y = -24,
    RISE_A_STEP = 16
};

/* A plane, which interpolation reproduces exactly. It is 0 at the centre of the grid. */
static double slope_at(double x, double y) {
    return RISE_X * (x - COLUMNS / 2.0) + RISE_Y * (y - ROWS / 2.0);
}

static ripple_field *sloping_field(void) {
    int16_t now[COLUMNS * ROWS];
    int16_t before[COLUMNS * ROWS];
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = 0; x < COLUMNS; x++) {
            now[y * COLUMNS + x] = (int16_t)slope_at(x + 0.5, y + 0.5);
            before[y * COLUMNS + x] = (int16_t)(slope_at(x + 0.5, y + 0.5) - RISE_A_STEP);
        }
    }
    ripple_field *const field = still_field(COLUMNS, ROWS, RIPPLE_SIMD_AUTO);
    ripple_field_load(field, now, before);
    return field;
}

static ripple_field *random_field(int32_t columns, int32_t rows) {
    random_source random = {10};
    return patterned_field(columns, rows, RIPPLE_SIMD_AUTO, PATTERN_RANDOM, &random);
}

static void a_sample_is_a_cell_at_its_centre_and_the_mean_of_four_at_a_corner(void **state) {
    (void)state;
    ripple_field *const field = random_field(COLUMNS, ROWS);
    for (int32_t y = 1; y < ROWS; y++) {
        for (int32_t x = 1; x < COLUMNS; x++) {
            const int32_t sum = height_of(field, x, y) + height_of(field, x - 1, y) +
                                height_of(field, x, y - 1) + height_of(field, x - 1, y - 1);
            assert_near(ripple_field_sample(field, (float)x, (float)y, 1).height, sum / 4.0, 0);
            assert_near(ripple_field_sample(field, (float)x + 0.5F, (float)y + 0.5F, 1).height,
                        height_of(field, x, y), 0);
        }
    }
    ripple_field_destroy(field);
}

static void a_slope_has_its_own_height_and_normal_everywhere(void **state) {
    (void)state;
    random_source random = {11};
    ripple_field *const field = sloping_field();
    for (int32_t i = 0; i < 1000; i++) {
        const float x = (float)random_real(&random, 2.5, COLUMNS - 2.5);
        const float y = (float)random_real(&random, 2.5, ROWS - 2.5);
        const float cell_size = (float)random_real(&random, 1, 500);
        const ripple_sample sample = ripple_field_sample(field, x, y, cell_size);
        const double length = hypot(hypot(RISE_X, RISE_Y), cell_size);
        assert_near(sample.height, slope_at(x, y), 1e-3);
        assert_near(sample.normal[0], -RISE_X / length, 1e-6);
        assert_near(sample.normal[1], cell_size / length, 1e-6);
        assert_near(sample.normal[2], -RISE_Y / length, 1e-6);
    }
    ripple_field_destroy(field);
}

static void assert_flat(ripple_sample sample) {
    assert_near(sample.height, 0, 0);
    assert_near(sample.normal[0], 0, 0);
    assert_near(sample.normal[1], 1, 0);
    assert_near(sample.normal[2], 0, 0);
}

static void off_the_grid_the_water_is_flat(void **state) {
    (void)state;
    const float outside[] = {-1, COLUMNS + 1, 3e9F, -FLT_MAX, INFINITY, -INFINITY, NAN};
    ripple_field *const field = random_field(COLUMNS, ROWS);
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        assert_flat(ripple_field_sample(field, outside[i], 9, 1));
        assert_flat(ripple_field_sample(field, 9, outside[i], 1));
    }
    ripple_field_destroy(field);
}

static void any_cell_size_gives_a_unit_normal(void **state) {
    (void)state;
    const float sizes[] = {0, -1, FLT_TRUE_MIN, FLT_MAX, INFINITY, NAN};
    ripple_field *const field = random_field(COLUMNS, ROWS);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const ripple_sample sample = ripple_field_sample(field, 9, 9, sizes[i]);
        assert_near(hypotf(hypotf(sample.normal[0], sample.normal[1]), sample.normal[2]), 1, 1e-6);
    }
    ripple_field_destroy(field);
}

static void loading_clamps_and_leaves_the_ring_at_zero(void **state) {
    (void)state;
    const int16_t high[] = {1, 1, 1, 1, 1, INT16_MAX, 8190, 1, 1, 1, 1, 1};
    const int16_t low[] = {1, 1, 1, 1, 1, INT16_MIN, -8190, 1, 1, 1, 1, 1};
    ripple_field *const field = still_field(4, 3, RIPPLE_SIMD_AUTO);
    ripple_field_load(field, high, low);
    assert_heights(field, (const int16_t[12]){[5] = RULE_LIMIT, [6] = 8190});
    ripple_field_load(field, ripple_field_previous_heights(field), ripple_field_heights(field));
    assert_heights(field, (const int16_t[12]){[5] = -RULE_LIMIT, [6] = -8190});
    assert_int_equal(ripple_field_previous_heights(field)[5], RULE_LIMIT);
    ripple_field_destroy(field);
}

static void a_copy_of_the_same_size_carries_on_alike(void **state) {
    (void)state;
    ripple_field *const source = random_field(COLUMNS, ROWS);
    ripple_field *const copy = sloping_field();
    ripple_field_splash(source, 12, 17, 4, 1);
    ripple_field_splash(copy, 30, 5, 4, 1);
    assert_int_equal(ripple_field_copy(copy, source, 1), RIPPLE_OK);
    for (int32_t step = 0; step < 100; step++) {
        assert_same_water(copy, source);
        ripple_field_advance(source);
        ripple_field_advance(copy);
    }
    ripple_field_destroy(source);
    ripple_field_destroy(copy);
}

static void a_larger_grid_gets_the_water_and_its_splashes_in_the_centre(void **state) {
    (void)state;
    ripple_field *const source = still_field(COLUMNS, ROWS, RIPPLE_SIMD_AUTO);
    ripple_field *const copy = random_field(COLUMNS + 20, ROWS + 6);
    ripple_field *const expected = still_field(COLUMNS + 20, ROWS + 6, RIPPLE_SIMD_AUTO);
    ripple_field_splash(source, 12, 17, 4, 1);
    ripple_field_splash(expected, 22, 20, 4, 1);
    assert_int_equal(ripple_field_copy(copy, source, 1), RIPPLE_OK);
    for (int32_t step = 0; step < 100; step++) {
        assert_same_water(copy, expected);
        ripple_field_advance(copy);
        ripple_field_advance(expected);
    }
    ripple_field_destroy(source);
    ripple_field_destroy(copy);
    ripple_field_destroy(expected);
}

static void zooming_stretches_the_water_and_slows_its_rise(void **state) {
    (void)state;
    const float zooms[] = {0.5F, 1.6F, 2, 8};
    const int32_t side = 20;
    ripple_field *const source = sloping_field();
    ripple_field *const copy = still_field(side, side, RIPPLE_SIMD_AUTO);
    for (size_t i = 0; i < COUNT_OF(zooms); i++) {
        assert_int_equal(ripple_field_copy(copy, source, zooms[i]), RIPPLE_OK);
        for (int32_t y = 4; y < side - 4; y++) {
            for (int32_t x = 4; x < side - 4; x++) {
                const double height = slope_at(COLUMNS / 2.0 + (x + 0.5 - side / 2.0) / zooms[i],
                                               ROWS / 2.0 + (y + 0.5 - side / 2.0) / zooms[i]);
                assert_near(height_of(copy, x, y), height, 0.5);
                assert_near(ripple_field_previous_heights(copy)[y * side + x],
                            height - RISE_A_STEP / zooms[i], 0.5);
            }
        }
    }
    ripple_field_destroy(source);
    ripple_field_destroy(copy);
}

static void water_that_is_cut_off_fades_toward_the_ring(void **state) {
    (void)state;
    ripple_field *const source = still_field(COLUMNS, ROWS, RIPPLE_SIMD_AUTO);
    ripple_field *const copy = still_field(20, ROWS, RIPPLE_SIMD_AUTO);
    ripple_field_push(source, 0, 0, 100, 4000);
    assert_int_equal(ripple_field_copy(copy, source, 1), RIPPLE_OK);
    assert_int_equal(height_of(copy, 10, 1), 4000);
    for (int32_t x = 1; x <= 3; x++) {
        assert_in_range(height_of(copy, x, 15), height_of(copy, x - 1, 15) + 1, 3999);
        assert_int_equal(height_of(copy, 19 - x, 15), height_of(copy, x, 15));
    }
    ripple_field_destroy(source);
    ripple_field_destroy(copy);
}

static void any_zoom_stays_in_bounds(void **state) {
    (void)state;
    const float zooms[] = {FLT_TRUE_MIN, 1e-9F, 0.1F, 1e9F, FLT_MAX};
    ripple_field *const source = random_field(COLUMNS, ROWS);
    ripple_field *const copy = still_field(17, 51, RIPPLE_SIMD_AUTO);
    ripple_field_splash(source, 12, 17, 4, 1);
    for (size_t i = 0; i < COUNT_OF(zooms); i++) {
        assert_int_equal(ripple_field_copy(copy, source, zooms[i]), RIPPLE_OK);
        assert_in_bounds(copy);
        ripple_field_advance(copy);
        assert_in_bounds(copy);
    }
    ripple_field_destroy(source);
    ripple_field_destroy(copy);
}

static ripple_sample *all_samples(const ripple_field *field, float cell_size) {
    ripple_sample *const samples = test_malloc(cells_in(field) * sizeof *samples);
    ripple_field_sample_all(field, cell_size, samples);
    return samples;
}

static void all_at_once_is_each_cell_sampled_and_the_same_on_every_set(void **state) {
    const ripple_simd simd = set_or_skip(state);
    const float sizes[] = {1, 100, 3000.5F, 1e-30F, 1e30F, INFINITY, 0, -1, NAN};
    for (int32_t trial = 0; trial < 3 * WIDEST_TESTED; trial++) {
        const int32_t columns = 1 + trial % WIDEST_TESTED;
        const int32_t rows = 1 + trial % 7;
        const pattern kind = (pattern)(trial % PATTERNS);
        const float size = sizes[trial / 2 % (int32_t)COUNT_OF(sizes)];
        ripple_field *const field = patterned_field(columns, rows, simd, kind, &(random_source){5});
        ripple_field *const scalar =
            patterned_field(columns, rows, RIPPLE_SIMD_SCALAR, kind, &(random_source){5});
        ripple_sample *const samples = all_samples(field, size);
        ripple_sample *const expected = all_samples(scalar, size);
        assert_memory_equal((const void *)samples, (const void *)expected,
                            cells_in(field) * sizeof *samples);
        for (int32_t i = 0; i < columns * rows; i++) {
            const int32_t row = i / columns;
            const ripple_sample one =
                ripple_field_sample(field, (float)(i % columns) + 0.5F, (float)row + 0.5F, size);
            assert_near(samples[i].height, ripple_field_heights(field)[i], 0);
            for (int32_t axis = 0; axis < 3; axis++) {
                assert_near(samples[i].normal[axis], one.normal[axis], 1e-6);
            }
        }
        test_free(samples);
        test_free(expected);
        ripple_field_destroy(field);
        ripple_field_destroy(scalar);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EVERY_SET(all_at_once_is_each_cell_sampled_and_the_same_on_every_set),
        cmocka_unit_test(a_sample_is_a_cell_at_its_centre_and_the_mean_of_four_at_a_corner),
        cmocka_unit_test(a_slope_has_its_own_height_and_normal_everywhere),
        cmocka_unit_test(off_the_grid_the_water_is_flat),
        cmocka_unit_test(any_cell_size_gives_a_unit_normal),
        cmocka_unit_test(loading_clamps_and_leaves_the_ring_at_zero),
        cmocka_unit_test(a_copy_of_the_same_size_carries_on_alike),
        cmocka_unit_test(a_larger_grid_gets_the_water_and_its_splashes_in_the_centre),
        cmocka_unit_test(zooming_stretches_the_water_and_slows_its_rise),
        cmocka_unit_test(water_that_is_cut_off_fades_toward_the_ring),
        cmocka_unit_test(any_zoom_stays_in_bounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
