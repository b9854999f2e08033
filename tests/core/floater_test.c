/* The drift of a floating thing. */
#include "fields.h"
#include "ripple/floater.h"
#include "support/testing.h"

#include <math.h>

enum {
    SIDE = 120
};

static void it_takes_up_the_stream_and_then_comes_to_rest(void **state) {
    (void)state;
    ripple_field *const field = still_field(SIDE, SIDE, RIPPLE_SIMD_AUTO);
    ripple_floater leaf = {60, 60, .radius = 3};
    double travelled = 0;
    for (int32_t step = 0; step < 180; step++) {
        ripple_field_carry(field, &leaf, 0.1F, -0.05F);
        travelled += leaf.dx;
    }
    assert_near(leaf.dx, 0.1, 0.001);
    assert_near(leaf.dy, -0.05, 0.001);
    assert_near(leaf.x, 60 + travelled, 0.001);
    for (int32_t step = 0; step < 600; step++) {
        ripple_field_carry(field, &leaf, 0, 0);
    }
    assert_true(leaf.dx == 0 && leaf.dy == 0);
    ripple_field_destroy(field);
}

static void rings_push_it_outward_and_a_larger_one_less(void **state) {
    (void)state;
    ripple_field *const field = still_field(SIDE, SIDE, RIPPLE_SIMD_AUTO);
    assert_int_equal(ripple_field_set_border(field, 24), RIPPLE_OK);
    ripple_floater small = {80.5F, 60.5F, .radius = 2};
    ripple_floater large = {60.5F, 40.5F, .radius = 14};
    ripple_field_splash(field, 60.5F, 60.5F, 5, 1);
    for (int32_t step = 0; step < 240; step++) {
        ripple_field_advance(field);
        ripple_field_carry(field, &small, 0, 0);
        ripple_field_carry(field, &large, 0, 0);
    }
    assert_true(large.y < 40 && small.x - 80.5 > 40.5 - large.y);
    assert_near(small.y, 60.5, 0.3);
    assert_near(large.x, 60.5, 0.3);
    ripple_field_destroy(field);
}

static void it_tilts_with_a_slope_and_slides_down_it(void **state) {
    (void)state;
    static int16_t heights[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        heights[i] = (int16_t)(20 * (i % SIDE) - 10 * (i / SIDE));
    }
    ripple_field *const field = still_field(SIDE, SIDE, RIPPLE_SIMD_AUTO);
    ripple_field_load(field, heights, heights);
    ripple_floater leaf = {60, 60, .radius = 4};
    for (int32_t step = 0; step < 40; step++) {
        ripple_field_carry(field, &leaf, 0, 0);
    }
    assert_near(leaf.tilt[0], 20, 0.01);
    assert_near(leaf.tilt[1], -10, 0.01);
    assert_true(leaf.x < 59);
    assert_near(leaf.y - 60, (60 - leaf.x) / 2, 0.01);
    ripple_field_destroy(field);
}

static void it_slides_along_a_bank_and_ignores_what_is_not_finite(void **state) {
    (void)state;
    static uint8_t water[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        water[i] = i % SIDE < 70;
    }
    ripple_field *const field = still_field(SIDE, SIDE, RIPPLE_SIMD_AUTO);
    assert_int_equal(ripple_field_set_shore(field, water), RIPPLE_OK);
    ripple_floater leaf = {60, 20, .radius = 3};
    for (int32_t step = 0; step < 200; step++) {
        ripple_field_carry(field, &leaf, 0.3F, 0.3F);
    }
    assert_true(leaf.x > 69 && leaf.x < 70 && leaf.y > 65);
    const ripple_floater before = leaf;
    ripple_field_carry(field, &leaf, NAN, 0);
    assert_true(leaf.x == before.x && leaf.y == before.y);
    ripple_floater far = {1e30F, -1e30F, .radius = 1e30F};
    ripple_field_carry(field, &far, 1e30F, 0);
    assert_true(isfinite(far.x) && isfinite(far.dx));
    ripple_field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_takes_up_the_stream_and_then_comes_to_rest),
        cmocka_unit_test(rings_push_it_outward_and_a_larger_one_less),
        cmocka_unit_test(it_tilts_with_a_slope_and_slides_down_it),
        cmocka_unit_test(it_slides_along_a_bank_and_ignores_what_is_not_finite)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
