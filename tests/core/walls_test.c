/* Upright reflection, against its rule written out plainly and against the theory of waves. */
#include "fields.h"
#include "support/rule.h"
#include "support/simd.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEPS_IN_AN_HOUR = 60 * 60 * 60
};

static const double TURN = 6.283185307179586;

static ripple_field *upright(ripple_field *field, int32_t damping, const uint8_t *water) {
    assert_int_equal(ripple_field_set_reflection(field, RIPPLE_REFLECTION_UPRIGHT), RIPPLE_OK);
    assert_int_equal(ripple_field_set_damping(field, damping), RIPPLE_OK);
    assert_int_equal(ripple_field_set_shore(field, water), RIPPLE_OK);
    return field;
}

static void scatter_shore(uint8_t *water, int32_t cells, int32_t percent, random_source *random) {
    for (int32_t cell = 0; cell < cells; cell++) {
        water[cell] = random_int(random, 0, 99) >= percent;
    }
}

static bool is_water(const ripple_field *field, const uint8_t *water, int32_t x, int32_t y) {
    const int32_t columns = ripple_field_columns(field);
    return x > 0 && x < columns - 1 && y > 0 && y < ripple_field_rows(field) - 1 &&
           water[y * columns + x];
}

static int16_t by_the_rule(const ripple_field *field, const uint8_t *water, int32_t x, int32_t y,
                           int32_t damping) {
    const int32_t own = height_of(field, x, y);
    const int32_t sides[4][2] = {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}};
    const int32_t columns = ripple_field_columns(field);
    const int32_t rows = ripple_field_rows(field);
    int32_t sum = 0;
    int32_t edges = 0;
    bool meets_shore = false;
    for (int32_t i = 0; i < 4; i++) {
        const int32_t *const at = sides[i];
        const bool is_edge = at[0] % (columns - 1) == 0 || at[1] % (rows - 1) == 0;
        const bool is_wet = is_water(field, water, at[0], at[1]);
        sum += is_wet ? height_of(field, at[0], at[1]) : own;
        edges += is_edge;
        meets_shore |= !is_wet && !is_edge;
    }
    int32_t v = (sum >> 1) - ripple_field_previous_heights(field)[y * columns + x];
    v = rule_clamp(v - (v >> damping), -RULE_LIMIT, RULE_LIMIT);
    const int32_t loss = edges + meets_shore;
    return (int16_t)(v - rule_clamp(v, -loss, loss));
}

static void every_width_and_shore_follows_the_rule(void **state) {
    const ripple_simd simd = set_or_skip(state);
    const int32_t rows = 7;
    random_source random = {1};
    for (int32_t trial = 0; trial < WIDEST_TESTED * PATTERNS * 3; trial++) {
        const int32_t columns = 1 + trial / 3 / PATTERNS;
        const int32_t damping = random_int(&random, 1, 12);
        uint8_t water[WIDEST_TESTED * 7];
        scatter_shore(water, columns * rows, trial % 3 * 25, &random);
        ripple_field *const field =
            upright(patterned_field(columns, rows, simd, (pattern)(trial / 3 % PATTERNS), &random),
                    damping, water);
        for (int32_t step = 0; step < 4; step++) {
            int16_t next[WIDEST_TESTED * 7];
            for (int32_t cell = 0; cell < columns * rows; cell++) {
                if (is_water(field, water, cell % columns, cell / columns)) {
                    next[cell] = by_the_rule(field, water, cell % columns, cell / columns, damping);
                }
            }
            ripple_field_step(field);
            for (int32_t cell = 0; cell < columns * rows; cell++) {
                if (is_water(field, water, cell % columns, cell / columns)) {
                    assert_int_equal(ripple_field_heights(field)[cell], next[cell]);
                }
            }
        }
        ripple_field_destroy(field);
    }
}

enum {
    LENGTH = 160, /* of a channel, which is closed at its right end or by shore from WALL on */
    WIDTH = 9,
    WALL = 140
};

static ripple_field *channel(bool has_wall, int32_t damping) {
    uint8_t water[LENGTH * WIDTH];
    for (int32_t cell = 0; cell < LENGTH * WIDTH; cell++) {
        water[cell] = !has_wall || cell % LENGTH < WALL;
    }
    return upright(still_field(LENGTH, WIDTH, RIPPLE_SIMD_AUTO), damping, water);
}

/* A ridge at rest parts into two of half its height. They double at a wall, and return as they
 * went. */
static void a_crest_doubles_at_a_wall_and_returns_as_a_crest(void **state) {
    (void)state;
    for (int32_t has_wall = 0; has_wall < 2; has_wall++) {
        const int32_t end = has_wall ? WALL : LENGTH - 1;
        ripple_field *const field = channel(has_wall, 12);
        ripple_field_press(field, (float)end - 28, 0, (float)end - 28, WIDTH, 8, 8000);
        ripple_field_load(field, ripple_field_heights(field), ripple_field_heights(field));
        int32_t at_wall = 0;
        int32_t echo = 0;
        for (int32_t step = 0; step < 90; step++) {
            ripple_field_step(field);
            const int32_t there = height_of(field, end - 1, 4);
            const int32_t here = height_of(field, end - 28, 4);
            at_wall = abs(there) > abs(at_wall) ? there : at_wall;
            echo = step > 60 && abs(here) > abs(echo) ? here : echo;
        }
        assert_near(at_wall, 8000, 800);
        assert_near(echo, 4000, 600);
        ripple_field_destroy(field);
    }
}

/* The swing of a standing wave goes by |cos(k d)|, at a distance d from the wall. */
static void standing_waves_have_a_node_a_quarter_wave_from_a_wall(void **state) {
    (void)state;
    const double wavelength = 18;
    const double rate = acos((1 + cos(TURN / wavelength)) / 2); /* radians a step */
    for (int32_t has_wall = 0; has_wall < 2; has_wall++) {
        const int32_t end = has_wall ? WALL : LENGTH - 1;
        ripple_field *const field = channel(has_wall, 10);
        double sums[18][2] = {{0}};
        for (int32_t step = 0; step < 6000; step++) {
            ripple_field_step(field);
            ripple_field_press(field, 1, 0, 1, WIDTH, 4, (float)(100 * sin(rate * step)));
            for (int32_t i = 0; i < 18 && step >= 5000; i++) {
                sums[i][0] += height_of(field, end - 1 - i, 4) * cos(rate * step);
                sums[i][1] += height_of(field, end - 1 - i, 4) * sin(rate * step);
            }
        }
        for (int32_t i = 0; i < 18; i++) {
            assert_near(hypot(sums[i][0], sums[i][1]) / hypot(sums[0][0], sums[0][1]),
                        fabs(cos(TURN * (i + 0.5) / wavelength)), 0.08);
        }
        ripple_field_destroy(field);
    }
}

/* Nor does any show in the wall itself, where it would make a slope on the far side. */
static void no_wave_passes_a_wall_one_cell_thick_at_any_slant(void **state) {
    (void)state;
    const int32_t side = 40;
    for (int32_t slant = 0; slant <= 4; slant++) {
        uint8_t water[40 * 40];
        for (int32_t cell = 0; cell < side * side; cell++) {
            water[cell] = cell % side != 20 + (cell / side - 20) * slant / 4;
        }
        ripple_field *const field = upright(still_field(side, side, RIPPLE_SIMD_AUTO), 9, water);
        ripple_field_splash(field, 12, 24, 5, 1);
        for (int32_t step = 0; step < 200; step++) {
            ripple_field_advance(field);
            for (int32_t y = 3; y < side - 3; y++) {
                for (int32_t x = 20 + (y - 20) * slant / 4; x < side; x++) {
                    assert_int_equal(height_of(field, x, y), 0);
                }
            }
        }
        assert_true(peak_of(field) > 100);
        ripple_field_destroy(field);
    }
}

static void level_water_has_no_slope_at_an_island_or_an_edge(void **state) {
    (void)state;
    const int32_t side = 48;
    uint8_t water[48 * 48];
    int16_t level[48 * 48];
    for (int32_t cell = 0; cell < side * side; cell++) {
        const int32_t y = cell / side;
        water[cell] = hypot(cell % side - 20.3, y - 6.6) > 12;
        level[cell] = -3000;
    }
    ripple_field *const field = upright(still_field(side, side, RIPPLE_SIMD_AUTO), 9, water);
    ripple_field_load(field, level, level);
    static ripple_sample samples[48 * 48];
    ripple_field_sample_all(field, 1, samples);
    for (int32_t cell = 0; cell < side * side; cell++) {
        if (is_water(field, water, cell % side, cell / side) && samples[cell].normal[1] != 1) {
            fail_msg("a slope at %d, %d", cell % side, cell / side);
        }
    }
    ripple_field_destroy(field);
}

/* A recording keeps only the water's heights, so the rest must follow from them. */
static void the_ring_and_the_shore_follow_every_change_of_the_water(void **state) {
    (void)state;
    const int32_t side = 24;
    random_source random = {2};
    uint8_t water[24 * 24];
    scatter_shore(water, side * side, 10, &random);
    ripple_field *const field = upright(still_field(side, side, RIPPLE_SIMD_AUTO), 7, water);
    for (int32_t round = 0; round < 600; round++) {
        const float x = (float)random_real(&random, -2, side + 2);
        const float y = (float)random_real(&random, -2, side + 2);
        const int32_t row = random_int(&random, 0, side - 1);
        switch (random_int(&random, 0, 5)) {
        case 0:
            ripple_field_push(field, x, y, 3, 500);
            break;
        case 1:
            ripple_field_press(field, x, y, y, x, 2, -700);
            break;
        case 2:
            ripple_field_splash(field, x, y, 3, 1);
            break;
        case 3:
            scatter_shore(water + (ptrdiff_t)row * side, side, 30, &random);
            assert_int_equal(ripple_field_set_shore(field, water), RIPPLE_OK);
            break;
        case 4:
            ripple_field_scroll(field, 0, 1);
            memmove(water, water + side, sizeof water - (size_t)side);
            memset(water + sizeof water - side, 1, (size_t)side);
            break;
        default:
            ripple_field_advance(field);
        }
        ripple_field *const copy = upright(still_field(side, side, RIPPLE_SIMD_AUTO), 7, water);
        assert_int_equal(ripple_field_copy(copy, field, 1), RIPPLE_OK);
        assert_same_water(copy, field);
        ripple_field_destroy(copy);
    }
    ripple_field_destroy(field);
}

/* Heights halve every 1.39 * 2^damping steps, and 13 halvings use them up. */
static void assert_settles(ripple_field *field, int32_t damping) {
    for (int32_t step = 0; !ripple_field_is_still(field); step++) {
        if (step == 400 + (24 << damping)) {
            fail_msg("with damping %d, heights still reach %d", damping, peak_of(field));
        }
        ripple_field_advance(field);
    }
}

/* Dense shore leaves pockets of every small shape, whose level nothing pins. */
static void any_water_in_any_shore_comes_to_rest(void **state) {
    (void)state;
    random_source random = {3};
    for (int32_t trial = 0; trial < 600; trial++) {
        const int32_t columns = random_int(&random, 3, 40);
        const int32_t rows = random_int(&random, 3, 24);
        const int32_t damping = 1 + trial % 12;
        uint8_t cells[40 * 24];
        scatter_shore(cells, columns * rows, random_int(&random, 0, 3) * 20, &random);
        const pattern kind = (pattern)random_int(&random, 0, PATTERNS - 1);
        ripple_field *const field = upright(
            patterned_field(columns, rows, RIPPLE_SIMD_AUTO, kind, &random), damping, cells);
        if (random_int(&random, 0, 2) == 0) {
            random_fill(&random, cells, sizeof cells);
            assert_int_equal(ripple_field_set_depth(field, cells), RIPPLE_OK);
        }
        if (random_int(&random, 0, 2) == 0) {
            assert_int_equal(ripple_field_set_border(field, random_int(&random, 1, 8)), RIPPLE_OK);
        }
        assert_settles(field, damping);
        ripple_field_destroy(field);
    }
}

/* The root mean square of the heights and of the chequerboard in them, and their mean. */
typedef struct reading {
    double swing, chequers, level;
} reading;

static reading stir(ripple_field *field, int32_t steps, random_source *random) {
    const int32_t columns = ripple_field_columns(field);
    const int32_t cells = (int32_t)cells_in(field);
    reading sum = {0};
    int32_t looks = 0;
    for (int32_t step = 0; step < steps; step++) {
        ripple_field_advance(field);
        ripple_field_press(field, 9, 9, 9, 9, 3, (float)(300 * sin(TURN * step / 16)));
        if (step % 240 == 0) {
            ripple_field_splash(field, (float)random_real(random, 0, columns), 17, 3, 0.5F);
        }
        if (step % 37 == 0) {
            double chequers = 0;
            for (int32_t cell = 0; cell < cells; cell++) {
                const double height = ripple_field_heights(field)[cell];
                sum.swing += height * height;
                sum.level += height;
                chequers += (cell % columns + cell / columns) % 2 ? height : -height;
            }
            sum.chequers += chequers * chequers / cells;
            looks += cells;
        }
    }
    return (reading){sqrt(sum.swing / looks), sqrt(sum.chequers / looks), sum.level / looks};
}

static void an_hour_of_waves_and_rain_neither_drifts_nor_grows(void **state) {
    (void)state;
    enum {
        COLUMNS = 40,
        ROWS = 28,
        PART = STEPS_IN_AN_HOUR / 10
    };
    uint8_t water[COLUMNS * ROWS];
    for (int32_t cell = 0; cell < COLUMNS * ROWS; cell++) {
        water[cell] = cell % COLUMNS != 18 + cell / COLUMNS / 2 || abs(cell / COLUMNS - 14) < 3;
    }
    for (int32_t damping = RIPPLE_MIN_DAMPING; damping <= RIPPLE_MAX_DAMPING; damping++) {
        ripple_field *const field =
            upright(still_field(COLUMNS, ROWS, RIPPLE_SIMD_AUTO), damping, water);
        stir(field, PART, &(random_source){4});
        const reading early = stir(field, PART, &(random_source){5});
        stir(field, 7 * PART, &(random_source){6});
        const reading late = stir(field, PART, &(random_source){5});
        print_message("damping %d: swing %.0f to %.0f, level %.1f to %.1f, chequers %.1f\n",
                      damping, early.swing, late.swing, early.level, late.level, late.chequers);
        assert_near(late.swing, early.swing, 0.1 * early.swing);
        assert_near(late.level, early.level, 0.05 * early.swing);
        assert_true(late.chequers < 0.05 * late.swing);
        assert_settles(field, damping);
        ripple_field_destroy(field);
    }
}

static void an_unknown_reflection_is_refused_and_inverted_levels_the_ring(void **state) {
    (void)state;
    ripple_field *const field = upright(
        patterned_field(9, 9, RIPPLE_SIMD_AUTO, PATTERN_RANDOM, &(random_source){7}), 5, NULL);
    assert_int_equal(ripple_field_set_reflection(field, (ripple_reflection)2), RIPPLE_BAD_ARGUMENT);
    assert_int_not_equal(height_of(field, 0, 4), 0);
    assert_int_equal(ripple_field_set_reflection(field, RIPPLE_REFLECTION_INVERTED), RIPPLE_OK);
    assert_in_bounds(field);
    ripple_field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EVERY_SET(every_width_and_shore_follows_the_rule),
        cmocka_unit_test(a_crest_doubles_at_a_wall_and_returns_as_a_crest),
        cmocka_unit_test(standing_waves_have_a_node_a_quarter_wave_from_a_wall),
        cmocka_unit_test(no_wave_passes_a_wall_one_cell_thick_at_any_slant),
        cmocka_unit_test(level_water_has_no_slope_at_an_island_or_an_edge),
        cmocka_unit_test(the_ring_and_the_shore_follow_every_change_of_the_water),
        cmocka_unit_test(any_water_in_any_shore_comes_to_rest),
        cmocka_unit_test(an_hour_of_waves_and_rain_neither_drifts_nor_grows),
        cmocka_unit_test(an_unknown_reflection_is_refused_and_inverted_levels_the_ring),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
