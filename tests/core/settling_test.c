/* However hard and long the water is stirred, it stays in bounds and then comes to exactly zero. */
#include "fields.h"
#include "support/rule.h"
#include "support/simd.h"

enum {
    COLUMNS = 33, /* enough for the widest vector */
    ROWS = 7,
    STEPS_IN_AN_HOUR = 60 * 60 * 60
};

static const int16_t ZEROS[COLUMNS * ROWS];

/* Heights halve every 1.39 * 2^damping steps, and 13 halvings use them up. */
static void assert_settles(ripple_field *field, int32_t damping) {
    const int32_t patience = 100 + (20 << damping);
    for (int32_t step = 0; !ripple_field_is_still(field); step++) {
        if (step == patience) {
            fail_msg("with damping %d, heights still reach %d", damping, peak_of(field));
        }
        ripple_field_advance(field);
    }
    for (int32_t step = 0; step < 3; step++) {
        assert_heights(field, ZEROS);
        ripple_field_advance(field);
    }
}

static void hold_the_button_for_an_hour(ripple_simd simd, int32_t damping) {
    ripple_field *const field = still_field(COLUMNS, ROWS, simd);
    assert_int_equal(ripple_field_set_damping(field, damping), RIPPLE_OK);
    for (int32_t step = 0; step < STEPS_IN_AN_HOUR; step++) {
        ripple_field_push(field, 12.5F, 3.5F, 2, damping % 2 ? 5000 : -5000);
        if (step > 10) {
            assert_int_equal(peak_of(field), RULE_LIMIT);
        }
        ripple_field_advance(field);
        assert_in_bounds(field);
    }
    assert_settles(field, damping);
    ripple_field_destroy(field);
}

static void a_button_held_for_an_hour_does_no_harm(void **state) {
    hold_the_button_for_an_hour(set_or_skip(state), RIPPLE_DEFAULT_DAMPING);
}

static void an_hour_does_no_harm_at_any_damping(void **state) {
    (void)state;
    for (int32_t damping = 1; damping <= 12; damping++) {
        hold_the_button_for_an_hour(RIPPLE_SIMD_AUTO, damping);
    }
}

static void extreme_water_settles_at_any_damping(void **state) {
    const ripple_simd simd = set_or_skip(state);
    random_source random = {8};
    for (int32_t damping = 1; damping <= 12; damping++) {
        for (pattern kind = 0; kind < PATTERNS; kind++) {
            ripple_field *const field = patterned_field(COLUMNS, ROWS, simd, kind, &random);
            assert_int_equal(ripple_field_set_damping(field, damping), RIPPLE_OK);
            assert_false(ripple_field_is_still(field));
            assert_settles(field, damping);
            ripple_field_destroy(field);
        }
    }
}

static void water_that_is_flat_but_moving_is_not_still(void **state) {
    (void)state;
    const int16_t last_inner_cell[COLUMNS * ROWS] = {[COLUMNS * (ROWS - 1) - 2] = -1};
    ripple_field *const field = still_field(COLUMNS, ROWS, RIPPLE_SIMD_AUTO);
    assert_true(ripple_field_is_still(field));
    ripple_field_load(field, ZEROS, last_inner_cell);
    assert_false(ripple_field_is_still(field));
    ripple_field_load(field, last_inner_cell, ZEROS);
    assert_false(ripple_field_is_still(field));
    ripple_field_splash(field, 9, 3, 3, 1);
    ripple_field_load(field, ZEROS, ZEROS);
    assert_false(ripple_field_is_still(field));
    ripple_field_destroy(field);
}

static void calming_stops_the_waves_and_the_splashes(void **state) {
    (void)state;
    random_source random = {9};
    ripple_field *const field =
        patterned_field(COLUMNS, ROWS, RIPPLE_SIMD_AUTO, PATTERN_RANDOM, &random);
    ripple_field_splash(field, 9, 3, 3, 1);
    ripple_field_calm(field);
    assert_true(ripple_field_is_still(field));
    ripple_field_advance(field);
    assert_heights(field, ZEROS);
    ripple_field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EVERY_SET(a_button_held_for_an_hour_does_no_harm),
        cmocka_unit_test(an_hour_does_no_harm_at_any_damping),
        ON_EVERY_SET(extreme_water_settles_at_any_damping),
        cmocka_unit_test(water_that_is_flat_but_moving_is_not_still),
        cmocka_unit_test(calming_stops_the_waves_and_the_splashes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
