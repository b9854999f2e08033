/* Shallows: their rule on every instruction set, the optics of their waves, and coming to rest. */
#include "fields.h"
#include "support/rule.h"
#include "support/simd.h"

#include <math.h>
#include <string.h>

enum {
    ROWS = 7,
    MOST_CELLS = WIDEST_TESTED * ROWS,
    TANK_SIDE = 200,
    TANK_CELLS = TANK_SIDE * TANK_SIDE,
    SHELF = 70,  /* the column at which the tank turns shallow */
    PERIOD = 20, /* steps */
    PERIODS = 19
};

static const double TAU = 6.283185307179586;

typedef enum bed {
    BED_RANDOM,
    BED_EVEN,
    BED_DRY, /* all 0 */
    BED_EXTREMES,
    BED_RAMP,
    BED_VERY_SHALLOW,
    BED_NEARLY_DEEP,
    BEDS
} bed;

static void lay_bed(uint8_t *depths, int32_t columns, bed kind, random_source *random) {
    const int32_t even = random_int(random, 1, 254);
    for (int32_t i = 0; i < columns * ROWS; i++) {
        const int32_t any = random_int(random, 0, 255);
        const int32_t of_kind[BEDS] = {
            any, even, 0, any % 2 * 255, i % columns * 255 / columns, any % 16, 255 - any % 6};
        depths[i] = (uint8_t)of_kind[kind];
    }
}

/* The same seed gives the same water. Bit 0 of `edges` adds shore, and bit 1 a border. */
static ripple_field *troubled_field(int32_t columns, ripple_simd simd, pattern kind, int32_t edges,
                                    random_source random) {
    ripple_field *const field = patterned_field(columns, ROWS, simd, kind, &random);
    uint8_t water[MOST_CELLS];
    for (size_t i = 0; i < sizeof water; i++) {
        water[i] = random_int(&random, 0, 30) > 0;
    }
    assert_int_equal(ripple_field_set_damping(field, random_int(&random, 1, 12)), RIPPLE_OK);
    assert_int_equal(ripple_field_set_shore(field, edges & 1 ? water : NULL), RIPPLE_OK);
    assert_int_equal(ripple_field_set_border(field, edges & 2 ? random_int(&random, 1, 8) : 0),
                     RIPPLE_OK);
    return field;
}

/* As docs/methods/water.md gives it, for a cell inside the ring. */
static int16_t by_the_rule(const int16_t *now, double before, int32_t columns, int32_t depth,
                           int32_t damping) {
    const double s = floor(depth * depth * 33026.0 / 65536);
    assert_near(s, pow(depth / 255.0, 2) * 32768, 1);
    const double half = floor((now[-1] + now[1] + now[-columns] + now[columns]) / 2.0);
    double v = 2.0 * *now + floor((half - 2.0 * *now) * s / 32768) - before;
    v += depth < 64 && v < before;
    v -= depth < 255 && v > 0;
    return (int16_t)fmax(fmin(v - floor(ldexp(v, -damping)), RULE_LIMIT), -RULE_LIMIT);
}

static void the_step_follows_its_rule(void **state) {
    const ripple_simd simd = set_or_skip(state);
    random_source random = {1};
    for (int32_t trial = 0; trial < WIDEST_TESTED * PATTERNS * 2; trial++) {
        const int32_t columns = 1 + trial % WIDEST_TESTED;
        const int32_t damping = random_int(&random, 1, 12);
        ripple_field *const field =
            patterned_field(columns, ROWS, simd, (pattern)(trial % PATTERNS), &random);
        uint8_t depths[MOST_CELLS];
        lay_bed(depths, columns, (bed)(trial % BEDS), &random);
        assert_int_equal(ripple_field_set_damping(field, damping), RIPPLE_OK);
        assert_int_equal(ripple_field_set_depth(field, depths), RIPPLE_OK);
        int16_t next[MOST_CELLS] = {0};
        for (int32_t i = columns; i < columns * (ROWS - 1); i++) {
            if (i % columns > 0 && i % columns < columns - 1) {
                next[i] = by_the_rule(ripple_field_heights(field) + i,
                                      ripple_field_previous_heights(field)[i], columns, depths[i],
                                      damping);
            }
        }
        ripple_field_step(field);
        assert_heights(field, next);
        ripple_field_destroy(field);
    }
}

static void with_shore_and_border_it_equals_scalar(void **state) {
    const ripple_simd simd = set_or_skip(state);
    random_source random = {2};
    for (int32_t trial = 0; trial < WIDEST_TESTED * PATTERNS * 3; trial++) {
        const int32_t columns = 1 + trial % WIDEST_TESTED;
        const int32_t edges = 1 + trial / (WIDEST_TESTED * PATTERNS);
        const pattern kind = (pattern)(trial % PATTERNS);
        uint8_t depths[MOST_CELLS];
        lay_bed(depths, columns, (bed)(trial % BEDS), &random);
        ripple_field *const fields[] = {
            troubled_field(columns, simd, kind, edges, random),
            troubled_field(columns, RIPPLE_SIMD_SCALAR, kind, edges, random)};
        for (size_t i = 0; i < COUNT_OF(fields); i++) {
            assert_int_equal(ripple_field_set_depth(fields[i], depths), RIPPLE_OK);
            for (int32_t step = 0; step < 4; step++) {
                ripple_field_step(fields[i]);
            }
        }
        assert_same_water(fields[0], fields[1]);
        assert_in_bounds(fields[0]);
        ripple_field_destroy(fields[0]);
        ripple_field_destroy(fields[1]);
    }
}

/* One shallow cell in the ring keeps the shallows' kernel at work on water that is all deep. */
static void deep_cells_step_plainly_and_a_new_bed_moves_no_wave(void **state) {
    const ripple_simd simd = set_or_skip(state);
    random_source random = {3};
    for (int32_t trial = 0; trial < 12; trial++) {
        uint8_t depths[MOST_CELLS];
        lay_bed(depths, WIDEST_TESTED, BED_RANDOM, &random);
        ripple_field *const field =
            troubled_field(WIDEST_TESTED, simd, PATTERN_RANDOM, trial % 4, random);
        ripple_field *const plain =
            troubled_field(WIDEST_TESTED, simd, PATTERN_RANDOM, trial % 4, random);
        assert_int_equal(ripple_field_set_depth(field, depths), RIPPLE_OK);
        memset(depths, 255, sizeof depths);
        depths[0] = trial % 3 == 0 ? 0 : 255;
        assert_int_equal(ripple_field_set_depth(field, trial % 3 == 1 ? NULL : depths), RIPPLE_OK);
        for (int32_t step = 0; step < 20; step++) {
            assert_same_water(field, plain);
            ripple_field_step(field);
            ripple_field_step(plain);
        }
        ripple_field_destroy(field);
        ripple_field_destroy(plain);
    }
}

static void any_bed_comes_exactly_to_rest(void **state) {
    (void)state;
    random_source random = {4};
    for (int32_t trial = 0; trial < RIPPLE_MAX_DAMPING * BEDS * 4; trial++) {
        const int32_t damping = 1 + trial / (BEDS * 4);
        uint8_t depths[MOST_CELLS];
        lay_bed(depths, 33, (bed)(trial % BEDS), &random);
        ripple_field *const field =
            troubled_field(33, RIPPLE_SIMD_AUTO, PATTERN_RANDOM, trial % 4, random);
        assert_int_equal(ripple_field_set_damping(field, damping), RIPPLE_OK);
        assert_int_equal(ripple_field_set_depth(field, depths), RIPPLE_OK);
        /* As patient as for deep water. */
        for (int32_t step = 0; !ripple_field_is_still(field); step++) {
            if (step == 100 + (20 << damping)) {
                fail_msg("in trial %d a height of %d stays", trial, peak_of(field));
            }
            ripple_field_step(field);
        }
        ripple_field_destroy(field);
    }
}

/* Each cell's swing at the paddles' frequency, as a complex number. */
static double swings[TANK_CELLS][2];

/* A column of paddles sends a plane wave at the shelf, at an angle to its normal. */
static void run_tank(uint8_t depth, double angle) {
    static uint8_t depths[TANK_CELLS];
    for (int32_t i = 0; i < TANK_CELLS; i++) {
        depths[i] = i % TANK_SIDE < SHELF ? 255 : depth;
    }
    ripple_field *const field = still_field(TANK_SIDE, TANK_SIDE, RIPPLE_SIMD_AUTO);
    assert_int_equal(ripple_field_set_damping(field, 9), RIPPLE_OK);
    assert_int_equal(ripple_field_set_border(field, 30), RIPPLE_OK);
    assert_int_equal(ripple_field_set_depth(field, depths), RIPPLE_OK);
    memset(swings, 0, sizeof swings);
    for (int32_t step = 0; step < PERIODS * PERIOD; step++) {
        for (int32_t y = 0; y < TANK_SIDE; y++) {
            const double late = y * sin(angle) * sqrt(2);
            const double push =
                500 * fmin(step / 40.0, 1) * sin(TAU * (step - late) / PERIOD) * cos(angle);
            ripple_field_push(field, 40.5F, (float)y + 0.5F, 0.4F, (float)push);
        }
        ripple_field_step(field);
        const double turn[2] = {cos(TAU * step / PERIOD), sin(TAU * step / PERIOD)};
        const int16_t *const heights = ripple_field_heights(field);
        for (int32_t i = 0; step >= (PERIODS - 1) * PERIOD && i < TANK_CELLS; i++) {
            swings[i][0] += heights[i] * turn[0];
            swings[i][1] += heights[i] * turn[1];
        }
    }
    ripple_field_destroy(field);
}

/* Radians of phase from a cell to the one `ahead` of it, over a patch past the shelf's edge. */
static double wavenumber(int32_t ahead) {
    double sum[2] = {0};
    for (int32_t y = 105; y < 135; y++) {
        for (int32_t x = SHELF + 5; x < SHELF + 35; x++) {
            const double *const here = swings[y * TANK_SIDE + x];
            const double *const there = swings[y * TANK_SIDE + x + ahead];
            sum[0] += there[0] * here[0] + there[1] * here[1];
            sum[1] += there[1] * here[0] - there[0] * here[1];
        }
    }
    return atan2(sum[1], sum[0]);
}

static void waves_shorten_by_the_share(void **state) {
    (void)state;
    run_tank(255, 0);
    const double deep = TAU / wavenumber(1);
    assert_near(deep, PERIOD / sqrt(2), 0.3);
    for (int32_t depth = 102; depth < 255; depth += 51) {
        run_tank((uint8_t)depth, 0);
        assert_near(TAU / wavenumber(1) / deep, depth / 255.0, 0.025);
    }
}

static void waves_bend_by_snells_law(void **state) {
    (void)state;
    for (int32_t degrees = 15; degrees <= 60; degrees += 15) {
        const uint8_t depth = degrees == 30 ? 115 : 153;
        const double angle = degrees * TAU / 360;
        run_tank(depth, angle);
        assert_near(atan2(wavenumber(TANK_SIDE), wavenumber(1)), asin(sin(angle) * depth / 255),
                    0.03);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EVERY_SET(the_step_follows_its_rule),
        ON_EVERY_SET(with_shore_and_border_it_equals_scalar),
        ON_EVERY_SET(deep_cells_step_plainly_and_a_new_bed_moves_no_wave),
        cmocka_unit_test(any_bed_comes_exactly_to_rest),
        cmocka_unit_test(waves_shorten_by_the_share),
        cmocka_unit_test(waves_bend_by_snells_law),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
