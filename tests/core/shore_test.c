/* Shore and absorbing edges in the field: their rule, and what waves do when they meet them. */
#include "fields.h"
#include "support/rule.h"
#include "support/simd.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    SIDE = 64,
    CELLS = SIDE * SIDE,
    ROWS = 9
};

/* The share of its motion that a cell loses in a step, in 32768ths. */
static double drag_at(int32_t x, int32_t y, int32_t columns, int32_t border) {
    const double across = border ? fmax(1 - fmin(x, columns - 1 - x) / border, 0) : 0;
    const double down = border ? fmax(1 - fmin(y, ROWS - 1 - y) / border, 0) : 0;
    return round(0.22 * (across * across + down * down) * 32768);
}

static void assert_step_follows_rule(ripple_field *field, const uint8_t *water, int32_t border,
                                     int32_t damping) {
    const int32_t columns = ripple_field_columns(field);
    const int16_t *const before = ripple_field_previous_heights(field);
    int16_t next[WIDEST_TESTED * ROWS];
    memcpy(next, before, cells_in(field) * sizeof *next);
    rule_step(ripple_field_heights(field), next, columns, ROWS, damping);
    for (int32_t i = 0; i < columns * ROWS; i++) {
        const double drag = drag_at(i % columns, i / columns, columns, border);
        const double lost = floor((next[i] - before[i]) * drag / 32768 + 0.5);
        next[i] = (int16_t)(water[i] ? next[i] - lost : 0);
    }
    ripple_field_step(field);
    assert_heights(field, next);
    assert_in_bounds(field);
}

static void the_drag_step_follows_its_rule(void **state) {
    const ripple_simd simd = set_or_skip(state);
    random_source random = {1};
    for (int32_t trial = 0; trial < WIDEST_TESTED * PATTERNS * 3; trial++) {
        const int32_t columns = 1 + trial % WIDEST_TESTED;
        const pattern kind = (pattern)(trial / WIDEST_TESTED % PATTERNS);
        const int32_t round = trial / (WIDEST_TESTED * PATTERNS); /* border, both, shore */
        const int32_t border = round == 2 ? 0 : random_int(&random, 1, 40);
        const int32_t damping = random_int(&random, RIPPLE_MIN_DAMPING, RIPPLE_MAX_DAMPING);
        ripple_field *const field = patterned_field(columns, ROWS, simd, kind, &random);
        uint8_t water[WIDEST_TESTED * ROWS];
        for (size_t i = 0; i < sizeof water; i++) {
            water[i] = round == 0 || random_int(&random, 0, 40) > 0;
        }
        assert_int_equal(ripple_field_set_damping(field, damping), RIPPLE_OK);
        assert_int_equal(ripple_field_set_border(field, border), RIPPLE_OK);
        assert_int_equal(ripple_field_set_shore(field, water), RIPPLE_OK);
        for (int32_t step = 0; step < 4; step++) {
            assert_step_follows_rule(field, water, border, damping);
        }
        ripple_field_destroy(field);
    }
}

static void water_with_shore_and_border_settles_to_zero(void **state) {
    const ripple_simd simd = set_or_skip(state);
    random_source random = {2};
    uint8_t water[CELLS];
    for (int32_t i = 0; i < CELLS; i++) {
        water[i] = abs(i % SIDE - 40) + abs(i / SIDE - 25) > 6;
    }
    for (int32_t trial = 0; trial < 3 * RIPPLE_MAX_DAMPING; trial++) {
        const int32_t damping = RIPPLE_MIN_DAMPING + trial / 3;
        ripple_field *const field = patterned_field(SIDE, SIDE, simd, PATTERN_RANDOM, &random);
        ripple_field_set_damping(field, damping);
        ripple_field_set_border(field, trial % 3 == 0 ? 0 : SIDE / 4);
        ripple_field_set_shore(field, trial % 3 == 1 ? NULL : water);
        for (int32_t step = 0; step < 100 << damping && !ripple_field_is_still(field); step++) {
            ripple_field_step(field);
        }
        if (!ripple_field_is_still(field)) {
            fail_msg("damping %d, case %d: a height of %d stays", damping, trial % 3,
                     peak_of(field));
        }
        ripple_field_destroy(field);
    }
}

/* Cells past a wall that has one cell in each row, and leans this many half cells a row. */
static int32_t past_wall(int32_t cell, int32_t lean) {
    return cell % SIDE - (SIDE / 2 + (cell / SIDE - SIDE / 2) * lean / 2);
}

static void nothing_leaks_through_a_wall_one_cell_thick(void **state) {
    const ripple_simd simd = set_or_skip(state);
    for (int32_t lean = -2; lean <= 2; lean++) {
        uint8_t water[CELLS];
        for (int32_t i = 0; i < CELLS; i++) {
            water[i] = past_wall(i, lean) != 0;
        }
        ripple_field *const field = still_field(SIDE, SIDE, simd);
        ripple_field_set_shore(field, water);
        ripple_field_splash(field, 31.9F, 32.5F, 12, 1);
        ripple_field_push(field, 31.5F, 32.1F, 20, 900);
        ripple_field_stroke(field, 10, 32.5F, 31.5F, 32.5F, 6, 1);
        for (int32_t step = 0; step < 80; step++) {
            ripple_field_advance(field);
            for (int32_t i = 0; i < CELLS; i++) {
                assert_true(past_wall(i, lean) < 0 || ripple_field_heights(field)[i] == 0);
            }
        }
        assert_true(peak_of(field) > 100);
        ripple_field_destroy(field);
    }
}

static void shore_reflects_as_the_edge_of_a_smaller_field_does(void **state) {
    (void)state;
    enum {
        WALL = 40
    };
    uint8_t water[CELLS];
    for (int32_t i = 0; i < CELLS; i++) {
        water[i] = i % SIDE != WALL;
    }
    ripple_field *const walled = still_field(SIDE, SIDE, RIPPLE_SIMD_AUTO);
    ripple_field *const small = still_field(WALL + 1, SIDE, RIPPLE_SIMD_AUTO);
    ripple_field_set_shore(walled, water);
    ripple_field_splash(walled, 30, 30, 5, 1);
    ripple_field_splash(small, 30, 30, 5, 1);
    for (int32_t step = 0; step < 60; step++) {
        ripple_field_advance(walled);
        ripple_field_advance(small);
    }
    assert_true(peak_of(small) > 100);
    for (int32_t i = 0; i < WALL * SIDE; i++) {
        assert_int_equal(height_of(walled, i % WALL, i / WALL),
                         height_of(small, i % WALL, i / WALL));
    }
    ripple_field_destroy(walled);
    ripple_field_destroy(small);
}

/* The summed squares of each cell's motion over the next steps, which a burst would raise. */
static double agitation(ripple_field *field) {
    double sum = 0;
    for (int32_t step = 0; step < 32; step++) {
        ripple_field_step(field);
        for (int32_t i = 0; i < CELLS; i++) {
            sum += pow(ripple_field_heights(field)[i] - ripple_field_previous_heights(field)[i], 2);
        }
    }
    return sum;
}

static void painting_over_moving_water_makes_no_burst(void **state) {
    (void)state;
    uint8_t water[CELLS];
    for (int32_t i = 0; i < CELLS; i++) {
        water[i] = i % SIDE != 36 || abs(i / SIDE - 32) > 20;
    }
    for (int32_t age = 10; age < 60; age += 3) {
        ripple_field *fields[3]; /* left alone, painted, and cut off with no fading */
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            fields[i] = still_field(SIDE, SIDE, RIPPLE_SIMD_AUTO);
        }
        ripple_field_splash(fields[0], 28, 32, 8, 0.3F);
        for (int32_t step = 0; step < age; step++) {
            ripple_field_advance(fields[0]);
        }
        ripple_field_set_shore(fields[2], water);
        for (size_t i = 1; i < COUNT_OF(fields); i++) {
            ripple_field_load(fields[i], ripple_field_heights(fields[0]),
                              ripple_field_previous_heights(fields[0]));
        }
        ripple_field_set_shore(fields[1], water);
        const double painted = agitation(fields[1]);
        assert_true(painted < 1.05 * agitation(fields[0]));
        assert_true(painted < agitation(fields[2]));
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            ripple_field_destroy(fields[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EVERY_SET(the_drag_step_follows_its_rule),
        ON_EVERY_SET(water_with_shore_and_border_settles_to_zero),
        ON_EVERY_SET(nothing_leaks_through_a_wall_one_cell_thick),
        cmocka_unit_test(shore_reflects_as_the_edge_of_a_smaller_field_does),
        cmocka_unit_test(painting_over_moving_water_makes_no_burst),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
