/* The step, against the rule written out plainly, on every instruction set. */
#include "fields.h"
#include "support/rule.h"
#include "support/simd.h"

#include <string.h>

/* Destroys the field. */
static void follow_the_rule(ripple_field *field, int32_t damping, int32_t steps) {
    const size_t bytes = cells_in(field) * sizeof(int16_t);
    int16_t *now = memcpy(test_malloc(bytes), ripple_field_heights(field), bytes);
    int16_t *before = memcpy(test_malloc(bytes), ripple_field_previous_heights(field), bytes);
    for (int32_t step = 0; step < steps; step++) {
        rule_step(now, before, ripple_field_columns(field), ripple_field_rows(field), damping);
        int16_t *const newer = before;
        before = now;
        now = newer;
        ripple_field_step(field);
        assert_heights(field, now);
        assert_memory_equal(ripple_field_previous_heights(field), before, bytes);
    }
    test_free(now);
    test_free(before);
    ripple_field_destroy(field);
}

static void every_width_and_damping_follows_the_rule(void **state) {
    const ripple_simd simd = set_or_skip(state);
    random_source random = {1};
    for (int32_t columns = 1; columns <= WIDEST_TESTED; columns++) {
        for (int32_t damping = 1; damping <= 12; damping++) {
            for (pattern kind = 0; kind < PATTERNS; kind++) {
                ripple_field *const field = patterned_field(columns, 7, simd, kind, &random);
                assert_int_equal(ripple_field_set_damping(field, damping), RIPPLE_OK);
                follow_the_rule(field, damping, 4);
            }
        }
    }
}

static void flat_and_huge_grids_follow_the_rule_with_damping_5(void **state) {
    const ripple_simd simd = set_or_skip(state);
    const int32_t sizes[][2] = {{1, 1},     {40, 1},   {40, 2},   {40, 3},
                                {320, 200}, {8192, 4}, {33, 8192}};
    random_source random = {2};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        follow_the_rule(patterned_field(sizes[i][0], sizes[i][1], simd, PATTERN_RANDOM, &random), 5,
                        10);
    }
}

/* Worked by hand: 1001 >> 1 is 500, less 15; -1001 >> 1 is -501, plus 16. */
static void a_lone_cell_spreads_to_its_four_neighbours(void **state) {
    enum {
        COLUMNS = 40,
        CELLS = COLUMNS * 5,
        CREST = COLUMNS * 2 + 10,
        TROUGH = COLUMNS * 2 + 30
    };
    ripple_field *const field = still_field(COLUMNS, 5, set_or_skip(state));
    ripple_field_load(field, (const int16_t[CELLS]){[CREST] = 1001, [TROUGH] = -1001},
                      (const int16_t[CELLS]){[CREST] = 1, [TROUGH] = -1});
    ripple_field_step(field);
    const int32_t around[] = {-1, 1, -COLUMNS, COLUMNS};
    /* -1 is damped to 0 and 1 is kept: the arithmetic shift that lets the water settle. */
    int16_t expected[CELLS] = {[CREST] = 0, [TROUGH] = 1};
    for (size_t i = 0; i < COUNT_OF(around); i++) {
        expected[CREST + around[i]] = 485;
        expected[TROUGH + around[i]] = -485;
    }
    assert_heights(field, expected);
    ripple_field_destroy(field);
}

/* Nothing travels faster than a cell a step, so whatever is further away came round the edge. */
static void watch_a_wave_from(int32_t start, int32_t columns, ripple_simd simd) {
    const int32_t rows = 9;
    ripple_field *const field = still_field(columns, rows, simd);
    ripple_field_push(field, (float)start + 0.5F, 4.5F, 0.5F, RULE_LIMIT);
    for (int32_t step = 1; step < columns - 3; step++) {
        ripple_field_step(field);
        assert_true(peak_of(field) > 0);
        assert_in_bounds(field);
        for (int32_t cell = 0; cell < columns * rows; cell++) {
            const int32_t x = cell % columns;
            if (x < start - step || x > start + step) {
                assert_int_equal(height_of(field, x, cell / columns), 0);
            }
        }
    }
    ripple_field_destroy(field);
}

static void no_wave_wraps_from_one_side_to_the_other(void **state) {
    const ripple_simd simd = set_or_skip(state);
    for (int32_t columns = 8; columns <= WIDEST_TESTED; columns++) {
        watch_a_wave_from(columns - 2, columns, simd);
        watch_a_wave_from(1, columns, simd);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EVERY_SET(every_width_and_damping_follows_the_rule),
        ON_EVERY_SET(flat_and_huge_grids_follow_the_rule_with_damping_5),
        ON_EVERY_SET(a_lone_cell_spreads_to_its_four_neighbours),
        ON_EVERY_SET(no_wave_wraps_from_one_side_to_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
