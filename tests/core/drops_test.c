/* Pushes, presses and splashes: their shapes, and that no position or size can do harm. */
#include "fields.h"
#include "support/rule.h"
#include "support/testing.h"

#include <float.h>
#include <math.h>

enum {
    COLUMNS = 21,
    ROWS = 13
};

static ripple_field *small_field(void) {
    return still_field(COLUMNS, ROWS, RIPPLE_SIMD_AUTO);
}

static void a_push_raises_exactly_the_cells_on_its_disc(void **state) {
    (void)state;
    random_source random = {6};
    ripple_field *const field = small_field();
    int16_t expected[ROWS * COLUMNS] = {0};
    for (int32_t push = 0; push < 2000; push++) {
        /* In quarter cells, so that the test is exact and many centres lie right on the rim. */
        const int32_t x = random_int(&random, -20, 4 * COLUMNS + 20);
        const int32_t y = random_int(&random, -20, 4 * ROWS + 20);
        const int32_t radius = random_int(&random, 1, 40);
        const int32_t height = random_int(&random, -20000, 20000);
        ripple_field_push(field, (float)x / 4, (float)y / 4, (float)radius / 4, (float)height);
        for (int32_t row = 1; row < ROWS - 1; row++) {
            for (int32_t column = 1; column < COLUMNS - 1; column++) {
                const int32_t dx = 4 * column + 2 - x;
                const int32_t dy = 4 * row + 2 - y;
                int16_t *const cell = &expected[row * COLUMNS + column];
                if (dx * dx + dy * dy <= radius * radius) {
                    *cell = (int16_t)rule_clamp(*cell + height, -RULE_LIMIT, RULE_LIMIT);
                }
            }
        }
        assert_heights(field, expected);
    }
    ripple_field_destroy(field);
}

static void a_press_is_an_even_ridge_that_falls_away_within_its_radius(void **state) {
    (void)state;
    ripple_field *const field = small_field();
    ripple_field_press(field, 6.5F, 6.5F, 14.5F, 6.5F, 4, 1000);
    for (int32_t away = 0; away <= 5; away++) {
        const int16_t height = height_of(field, 6, 6 + away);
        if (away == 0) {
            assert_int_equal(height, 1000);
        } else if (away < 4) {
            assert_in_range(height, 1, height_of(field, 6, 5 + away) - 1);
        } else {
            assert_int_equal(height, 0);
        }
        for (int32_t x = 6; x <= 14; x++) {
            assert_int_equal(height_of(field, x, 6 - away), height);
            assert_int_equal(height_of(field, x, 6 + away), height);
        }
        assert_int_equal(height_of(field, 6 - away, 6), height);
        assert_int_equal(height_of(field, 14 + away, 6), height);
    }
    ripple_field_destroy(field);
}

static void a_press_from_far_outside_crosses_the_grid_unbroken(void **state) {
    (void)state;
    ripple_field *const field = small_field();
    ripple_field_press(field, 5000, 5000, -3000, -3000, 2, -700);
    for (int32_t i = 1; i < ROWS - 1; i++) {
        assert_int_equal(height_of(field, i, i), -700);
    }
    assert_int_equal(height_of(field, 10, 2), 0);
    ripple_field_destroy(field);
}

static void a_splash_dips_first_and_sends_out_a_round_train_of_rings(void **state) {
    (void)state;
    const int32_t centre = 80;
    ripple_field *const field = still_field(2 * centre + 1, 2 * centre + 1, RIPPLE_SIMD_AUTO);
    ripple_field_splash(field, (float)centre + 0.5F, (float)centre + 0.5F, 5, 1);
    assert_true(height_of(field, centre, centre) < 0);
    for (int32_t step = 0; step < 60; step++) {
        ripple_field_advance(field);
    }
    int32_t crests = 0;
    for (int32_t away = 1; away < centre; away++) {
        const int16_t height = height_of(field, centre + away, centre);
        assert_int_equal(height_of(field, centre - away, centre), height);
        assert_int_equal(height_of(field, centre, centre + away), height);
        assert_int_equal(height_of(field, centre, centre - away), height);
        crests += height > 10 && height > height_of(field, centre + away - 1, centre) &&
                  height >= height_of(field, centre + away + 1, centre);
    }
    assert_true(crests >= 3);
    ripple_field_destroy(field);
}

static void stir_in_every_way(ripple_field *field, float x, float y, float radius, float height) {
    ripple_field_push(field, x, y, radius, height);
    ripple_field_press(field, x, y, x, y, radius, height);
    ripple_field_splash(field, x, y, radius, height);
    ripple_field_stroke(field, x, y, x + 0.25F, y, radius, height);
}

static void what_misses_the_grid_or_is_not_a_number_does_nothing(void **state) {
    (void)state;
    const float drops[][4] = {
        {-9, 6, 3, 1},         {30, 6, 3, 1},   {10, -9, 3, 1},       {10, 22, 3, 1},
        {1e30F, 6, 3, 1},      {NAN, 6, 3, 1},  {10, NAN, 3, 1},      {INFINITY, 6, 3, 1},
        {10, -INFINITY, 3, 1}, {10, 6, NAN, 1}, {10.5F, 6.5F, -3, 1}, {10, 6, 3, NAN},
    };
    ripple_field *const field = small_field();
    for (size_t i = 0; i < COUNT_OF(drops); i++) {
        stir_in_every_way(field, drops[i][0], drops[i][1], drops[i][2], drops[i][3]);
        if (!ripple_field_is_still(field)) {
            fail_msg("drop %zu stirred the water", i);
        }
    }
    ripple_field_destroy(field);
}

static void an_endless_push_fills_the_grid_to_the_limit(void **state) {
    (void)state;
    ripple_field *const field = small_field();
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        ripple_field_push(field, -1e9F, 1e9F, INFINITY, (float)sign * INFINITY);
        assert_in_bounds(field);
        for (int32_t y = 1; y < ROWS - 1; y++) {
            for (int32_t x = 1; x < COLUMNS - 1; x++) {
                assert_true(height_of(field, x, y) == sign * RULE_LIMIT);
            }
        }
    }
    ripple_field_destroy(field);
}

static const float AWKWARD[] = {NAN,          INFINITY, -INFINITY, FLT_MAX, -FLT_MAX,
                                FLT_TRUE_MIN, 3e9F,     -3e9F,     65536,   -0.0F,
                                -1,           1,        6.5F,      COLUMNS};

static float awkward(random_source *random) {
    return AWKWARD[random_bits(random) % COUNT_OF(AWKWARD)];
}

static void any_drop_on_any_grid_stays_in_bounds(void **state) {
    (void)state;
    const int32_t sizes[][2] = {{1, 1}, {2, 9}, {9, 2}, {3, 3}, {COLUMNS, ROWS}};
    random_source random = {7};
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        ripple_field *const field = still_field(sizes[size][0], sizes[size][1], RIPPLE_SIMD_AUTO);
        for (int32_t drop = 0; drop < 20000; drop++) {
            float value[6];
            for (size_t i = 0; i < COUNT_OF(value); i++) {
                value[i] = awkward(&random);
            }
            stir_in_every_way(field, value[0], value[1], value[2], value[3]);
            ripple_field_press(field, value[0], value[1], value[4], value[5], value[2], value[3]);
            assert_in_bounds(field);
            ripple_field_advance(field);
            assert_in_bounds(field);
        }
        ripple_field_destroy(field);
    }
}

static void a_flood_of_splashes_is_safe_and_the_last_still_lands(void **state) {
    (void)state;
    ripple_field *const field = small_field();
    for (int32_t drop = 0; drop < 100000; drop++) {
        ripple_field_splash(field, 3.5F, 3.5F, 1, 1);
    }
    assert_int_equal(height_of(field, 17, 9), 0);
    ripple_field_splash(field, 17.5F, 9.5F, 1, 1);
    assert_true(height_of(field, 17, 9) < 0);
    for (int32_t step = 0; step < 1000; step++) {
        ripple_field_advance(field);
        assert_in_bounds(field);
    }
    assert_true(ripple_field_is_still(field));
    ripple_field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_push_raises_exactly_the_cells_on_its_disc),
        cmocka_unit_test(a_press_is_an_even_ridge_that_falls_away_within_its_radius),
        cmocka_unit_test(a_press_from_far_outside_crosses_the_grid_unbroken),
        cmocka_unit_test(a_splash_dips_first_and_sends_out_a_round_train_of_rings),
        cmocka_unit_test(what_misses_the_grid_or_is_not_a_number_does_nothing),
        cmocka_unit_test(an_endless_push_fills_the_grid_to_the_limit),
        cmocka_unit_test(any_drop_on_any_grid_stays_in_bounds),
        cmocka_unit_test(a_flood_of_splashes_is_safe_and_the_last_still_lands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
