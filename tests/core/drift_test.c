/* Drifting ripples, against the same ripples in still water. */
#include "currents.h"
#include "fields.h"
#include "support/hash.h"
#include "support/simd.h"

#include <math.h>
#include <string.h>

enum {
    SIDE = 200
};

static const double STEP = 1.0 / 60;           /* seconds */
static const double CELL_A_STEP = 60.0 / SIDE; /* in heights a second */

static void drift(ripple_field *field, const test_current *current) {
    const ripple_current grid = grid_of(current);
    assert_int_equal(ripple_field_drift(field, &grid, STEP), RIPPLE_OK);
}

static ripple_field *splashed(float x, float y, const test_current *current, int32_t steps) {
    ripple_field *const field = still_field(SIDE, SIDE, RIPPLE_SIMD_AUTO);
    ripple_field_splash(field, x, y, 5, 1);
    for (int32_t step = 0; step < steps; step++) {
        ripple_field_advance(field);
        if (current) {
            drift(field, current);
        }
    }
    return field;
}

/* Destroys both. */
static void assert_same_rings(ripple_field *field, ripple_field *expected) {
    double sums[3] = {0}; /* each squared, and their product */
    for (size_t i = 0; i < cells_in(field); i++) {
        const double own = ripple_field_heights(field)[i];
        const double other = ripple_field_heights(expected)[i];
        sums[0] += own * own;
        sums[1] += other * other;
        sums[2] += own * other;
    }
    assert_near(sums[2] / sqrt(sums[0] * sums[1]), 1, 0.01);
    assert_near(sqrt(sums[0] / sums[1]), 1, 0.06);
    ripple_field_destroy(field);
    ripple_field_destroy(expected);
}

static void rings_are_those_of_a_splash_as_far_downstream(void **state) {
    (void)state;
    static const double SHIFTS[][2] = {{0.04, 0}, {-0.1, 0.16}, {0.5, -0.5}, {0, 1}, {-1.4, 0.3}};
    const int32_t steps = 50;
    for (size_t i = 0; i < COUNT_OF(SHIFTS); i++) {
        const test_current current =
            current_of(SHIFTS[i][0] * CELL_A_STEP, SHIFTS[i][1] * CELL_A_STEP, 0);
        const float x = (float)(SHIFTS[i][0] * steps / 2);
        const float y = (float)(SHIFTS[i][1] * steps / 2);
        assert_same_rings(splashed(100 - x, 100 - y, &current, steps),
                          splashed(100 + x, 100 + y, NULL, steps));
    }
}

static void an_eddy_carries_rings_round_without_tearing_them(void **state) {
    (void)state;
    const double angle = 0.25;
    const test_current eddy = current_of(0, 0, angle / (50 * STEP));
    assert_same_rings(
        splashed(140, 100, &eddy, 50),
        splashed((float)(100 + 40 * cos(angle)), (float)(100 + 40 * sin(angle)), NULL, 50));
}

static void no_current_changes_nothing(void **state) {
    (void)state;
    const test_current none = current_of(0, 0, 0);
    ripple_field *const field = splashed(30, 40, &none, 70);
    ripple_field *const expected = splashed(30, 40, NULL, 70);
    assert_same_water(field, expected);
    ripple_field_destroy(field);
    ripple_field_destroy(expected);
}

/* Currents near the waves' own speed are the likeliest to feed them. */
static void water_comes_to_rest_in_any_current(void **state) {
    (void)state;
    const double unit = 60.0 / 70;
    for (uint64_t seed = 0; seed < 24; seed++) {
        random_source random = {seed};
        const double speed = (double[]){0.05, 0.5, 0.7, 3}[seed % 4] * unit;
        test_current current = seed % 3 == 0 ? wild_current(speed, &random)
                                             : current_of(speed, 0, seed % 3 == 1 ? 0 : speed);
        for (size_t y = 0; seed % 3 == 1 && y < NODES / 3; y++) {
            memset(current.at[y], 0, sizeof current.at[y]);
        }
        ripple_field *const field =
            patterned_field(100, 70, RIPPLE_SIMD_AUTO, PATTERN_RANDOM, &random);
        assert_int_equal(ripple_field_set_reflection(field, seed < 12 ? RIPPLE_REFLECTION_UPRIGHT
                                                                      : RIPPLE_REFLECTION_INVERTED),
                         RIPPLE_OK);
        assert_int_equal(ripple_field_set_damping(field, 8), RIPPLE_OK);
        for (int32_t step = 0; !ripple_field_is_still(field); step++) {
            if (step == 6000) {
                fail_msg("seed %d is still astir, by %d", (int)seed, (int)peak_of(field));
            }
            ripple_field_advance(field);
            drift(field, &current);
        }
        ripple_field_destroy(field);
    }
}

static void any_field_stays_in_bounds_and_has_its_pinned_hash(void **state) {
    const ripple_simd simd = set_or_skip(state);
    uint64_t hash = HASH_START;
    for (uint64_t seed = 0; seed < 60; seed++) {
        random_source random = {seed};
        const int32_t columns = random_int(&random, 1, 110);
        const int32_t rows = random_int(&random, 1, 60);
        ripple_field *const field =
            patterned_field(columns, rows, simd, (pattern)(seed % PATTERNS), &random);
        uint8_t water[110 * 60];
        random_fill(&random, water, sizeof water);
        assert_int_equal(ripple_field_set_shore(field, water), RIPPLE_OK);
        test_current current = wild_current(seed % 2 ? 1 : 100, &random);
        current.at[3][3][0] = NAN;
        current.at[20][20][1] = INFINITY;
        drift(field, &current);
        assert_in_bounds(field);
        for (size_t i = 0; i < cells_in(field); i++) {
            assert_true(water[i] || ripple_field_heights(field)[i] == 0);
        }
        hash = hash_heights(hash, ripple_field_heights(field), cells_in(field));
        hash = hash_heights(hash, ripple_field_previous_heights(field), cells_in(field));
        ripple_field_destroy(field);
    }
    assert_int_equal(hash, UINT64_C(0xC987BBCA3D3FF837));
}

static void a_bad_current_or_time_is_refused(void **state) {
    (void)state;
    ripple_field *const field = still_field(9, 9, RIPPLE_SIMD_AUTO);
    const float node[2] = {1, 1};
    const ripple_current bad[] = {
        {NULL, 1, 1}, {node, 0, 1}, {node, 1, -1}, {node, RIPPLE_MAX_SIDE + 1, 1}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(ripple_field_drift(field, &bad[i], STEP), RIPPLE_BAD_ARGUMENT);
    }
    assert_int_equal(ripple_field_drift(field, NULL, STEP), RIPPLE_BAD_ARGUMENT);
    assert_int_equal(ripple_field_drift(field, &(ripple_current){node, 1, 1}, NAN),
                     RIPPLE_BAD_ARGUMENT);
    assert_int_equal(ripple_field_drift(field, &(ripple_current){node, 1, 1}, STEP), RIPPLE_OK);
    ripple_field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rings_are_those_of_a_splash_as_far_downstream),
        cmocka_unit_test(an_eddy_carries_rings_round_without_tearing_them),
        cmocka_unit_test(no_current_changes_nothing),
        cmocka_unit_test(water_comes_to_rest_in_any_current),
        ON_EVERY_SET(any_field_stays_in_bounds_and_has_its_pinned_hash),
        cmocka_unit_test(a_bad_current_or_time_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
