/* A scrolled field, against one that was built where the scroll ends. */
#include "breezes.h"
#include "fields.h"
#include "support/testing.h"

#include <stdlib.h>

enum {
    COLUMNS = 45,
    ROWS = 31,
    CELLS = COLUMNS * ROWS,
    BORDER = 6
};

/* Shore and depth in the world, and open, deep water beyond what a field at 0, 0 covers. */
static ripple_field *field_at(int64_t left, int64_t top) {
    uint8_t water[CELLS];
    uint8_t depths[CELLS];
    for (int32_t i = 0; i < CELLS; i++) {
        const int64_t x = left + i % COLUMNS;
        const int64_t y = top + i / COLUMNS;
        const bool is_known = x >= 0 && x < COLUMNS && y >= 0 && y < ROWS;
        const uint32_t bits = random_bits(&(random_source){(uint64_t)(y * COLUMNS + x)});
        water[i] = !is_known || bits % 11 > 0;
        depths[i] = is_known ? (uint8_t)(bits >> 8) : 255;
    }
    ripple_field *const field = still_field(COLUMNS, ROWS, RIPPLE_SIMD_AUTO);
    assert_int_equal(ripple_field_set_border(field, BORDER), RIPPLE_OK);
    assert_int_equal(ripple_field_set_shore(field, water), RIPPLE_OK);
    assert_int_equal(ripple_field_set_depth(field, depths), RIPPLE_OK);
    return field;
}

static void move_heights(int16_t *out, const int16_t *in, int64_t right, int64_t down) {
    for (int32_t i = 0; i < CELLS; i++) {
        const int64_t x = right + i % COLUMNS;
        const int64_t y = down + i / COLUMNS;
        out[i] = (int16_t)(x >= 0 && x < COLUMNS && y >= 0 && y < ROWS ? in[y * COLUMNS + x] : 0);
    }
}

static void waves_shore_and_depth_move_and_the_border_stays(void **state) {
    (void)state;
    const int32_t moves[] = {0, 1, -1, 7, -12, ROWS - 1, -ROWS, COLUMNS, INT32_MAX, INT32_MIN};
    for (size_t i = 0; i < COUNT_OF(moves) * COUNT_OF(moves); i++) {
        const int32_t right = moves[i % COUNT_OF(moves)];
        const int32_t down = moves[i / COUNT_OF(moves)];
        ripple_field *const field = field_at(0, 0);
        ripple_field *const expected = field_at(right, down);
        ripple_field *const noise =
            patterned_field(COLUMNS, ROWS, RIPPLE_SIMD_AUTO, PATTERN_RANDOM, &(random_source){i});
        ripple_field_load(field, ripple_field_heights(noise), ripple_field_previous_heights(noise));
        int16_t now[CELLS];
        int16_t before[CELLS];
        move_heights(now, ripple_field_heights(field), right, down);
        move_heights(before, ripple_field_previous_heights(field), right, down);
        ripple_field_load(expected, now, before);
        ripple_field_scroll(field, right, down);
        for (int32_t step = 0; step < 12; step++) {
            assert_same_water(field, expected);
            ripple_field_advance(field);
            ripple_field_advance(expected);
        }
        ripple_field_destroy(field);
        ripple_field_destroy(expected);
        ripple_field_destroy(noise);
    }
}

/* No wave reaches an edge, so following them must change nothing at all. */
static void splashes_go_on_bobbing_where_they_fell(void **state) {
    (void)state;
    enum {
        SIDE = 140,
        STEPS = 30
    };
    ripple_field *const moving = still_field(SIDE, SIDE, RIPPLE_SIMD_AUTO);
    ripple_field *const fixed = still_field(SIDE, SIDE, RIPPLE_SIMD_AUTO);
    ripple_field_stroke(moving, 80.25F, 55, 84, 57.5F, 4, 1);
    ripple_field_stroke(fixed, 80.25F - STEPS, 55 + STEPS, 84 - STEPS, 57.5F + STEPS, 4, 1);
    for (int32_t step = 0; step < STEPS; step++) {
        ripple_field_scroll(moving, 1, -1);
        ripple_field_advance(moving);
        ripple_field_advance(fixed);
    }
    assert_true(peak_of(fixed) > 500);
    assert_same_water(moving, fixed);
    ripple_field_destroy(moving);
    ripple_field_destroy(fixed);
}

static void tiny_fields_scroll_safely(void **state) {
    (void)state;
    for (int32_t i = 0; i < 9 * 25; i++) {
        ripple_field *const field = still_field(1 + i % 3, 1 + i / 3 % 3, RIPPLE_SIMD_AUTO);
        assert_int_equal(ripple_field_set_shore(field, (const uint8_t[9]){[4] = 1}), RIPPLE_OK);
        ripple_field_push(field, 1.5F, 1.5F, 1, 100);
        ripple_field_scroll(field, i / 9 % 5 - 2, i / 45 - 2);
        assert_in_bounds(field);
        ripple_field_destroy(field);
    }
}

/* The mean change of green, away from the edges, between a frame and another that is moved. */
static double difference(const ripple_image *frame, const ripple_image *other, int32_t right,
                         int32_t down) {
    const int32_t edge = 40;
    double sum = 0;
    for (int32_t y = edge; y < frame->height - edge; y++) {
        for (int32_t x = edge; x < frame->width - edge; x++) {
            sum += abs(pixel_at(frame, x, y)[1] - pixel_at(other, x + right, y + down)[1]);
        }
    }
    return sum / ((frame->width - 2 * edge) * (frame->height - 2 * edge));
}

static void the_breeze_stays_in_the_world(void **state) {
    (void)state;
    const windy_pond ponds[] = {new_grey_pond(300, 240, 3), new_grey_pond(300, 240, 3)};
    for (size_t i = 0; i < COUNT_OF(ponds); i++) {
        /* As well far from where it started, past what 32 bits can count. */
        ripple_field_scroll(ponds[i].field, INT32_MAX, INT32_MIN);
        ripple_field_scroll(ponds[i].field, INT32_MAX, INT32_MIN);
    }
    ripple_field_scroll(ponds[1].field, 9, -5);
    draw_at(&ponds[0], 3);
    draw_at(&ponds[1], 3);
    assert_true(difference(&ponds[1].frame, &ponds[0].frame, 0, 0) > 5);
    assert_near(difference(&ponds[1].frame, &ponds[0].frame, 27, -15), 0, 0.5);
    destroy_pond(&ponds[0]);
    destroy_pond(&ponds[1]);
}

static void a_lake_passes_under_its_breeze(void **state) {
    (void)state;
    const windy_pond lake =
        new_lake(still_field(150, 105, RIPPLE_SIMD_AUTO), new_grey(160, 120, GREY));
    const uint64_t at_first = hash_at(&lake, 3);
    ripple_field_scroll(lake.field, 9, -5);
    assert_int_not_equal(hash_at(&lake, 3), at_first);
    ripple_field_scroll(lake.field, -9, 5);
    assert_int_equal(hash_at(&lake, 3), at_first);
    destroy_pond(&lake);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waves_shore_and_depth_move_and_the_border_stays),
        cmocka_unit_test(splashes_go_on_bobbing_where_they_fell),
        cmocka_unit_test(tiny_fields_scroll_safely),
        cmocka_unit_test(the_breeze_stays_in_the_world),
        cmocka_unit_test(a_lake_passes_under_its_breeze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
