/* Fields to test on, and checks that hold for any field. */
#include "fields.h"

#include "support/rule.h"
#include "support/testing.h"

#include <stdlib.h>

ripple_field *still_field(int32_t columns, int32_t rows, ripple_simd simd) {
    ripple_field *field = NULL;
    assert_int_equal(ripple_field_create(columns, rows, simd, &field), RIPPLE_OK);
    return field;
}

static int32_t pattern_height(pattern kind, int32_t x_plus_y, bool is_now, random_source *random) {
    switch (kind) {
    case PATTERN_GENTLE:
        return random_int(random, -3, 3);
    case PATTERN_RANDOM:
        return random_int(random, -RULE_LIMIT, RULE_LIMIT);
    case PATTERN_EXTREMES:
        return random_int(random, 0, 1) ? RULE_LIMIT : -RULE_LIMIT;
    case PATTERN_SURGE:
        return is_now ? RULE_LIMIT : -RULE_LIMIT;
    case PATTERN_PLUNGE:
        return is_now ? -RULE_LIMIT : RULE_LIMIT;
    default:
        return x_plus_y % 2 ? RULE_LIMIT : -RULE_LIMIT;
    }
}

ripple_field *patterned_field(int32_t columns, int32_t rows, ripple_simd simd, pattern kind,
                              random_source *random) {
    ripple_field *const field = still_field(columns, rows, simd);
    int16_t *const now = test_calloc(cells_in(field), sizeof *now);
    int16_t *const before = test_calloc(cells_in(field), sizeof *before);
    for (int32_t y = 1; y < rows - 1; y++) {
        for (int32_t x = 1; x < columns - 1; x++) {
            now[y * columns + x] = (int16_t)pattern_height(kind, x + y, true, random);
            before[y * columns + x] = (int16_t)pattern_height(kind, x + y, false, random);
        }
    }
    ripple_field_load(field, now, before);
    assert_heights(field, now);
    assert_memory_equal(ripple_field_previous_heights(field), before,
                        cells_in(field) * sizeof *before);
    test_free(now);
    test_free(before);
    return field;
}

size_t cells_in(const ripple_field *field) {
    return (size_t)ripple_field_columns(field) * (size_t)ripple_field_rows(field);
}

int16_t height_of(const ripple_field *field, int32_t x, int32_t y) {
    return ripple_field_heights(field)[y * ripple_field_columns(field) + x];
}

int32_t peak_of(const ripple_field *field) {
    const int16_t *const heights = ripple_field_heights(field);
    const size_t count = cells_in(field);
    int32_t peak = 0;
    for (size_t i = 0; i < count; i++) {
        peak = abs(heights[i]) > peak ? abs(heights[i]) : peak;
    }
    return peak;
}

void assert_in_bounds(const ripple_field *field) {
    const int32_t columns = ripple_field_columns(field);
    const int32_t rows = ripple_field_rows(field);
    const int16_t *height = ripple_field_heights(field);
    for (int32_t y = 0; y < rows; y++) {
        for (int32_t x = 0; x < columns; x++, height++) {
            const bool on_ring = x == 0 || y == 0 || x == columns - 1 || y == rows - 1;
            if (abs(*height) > (on_ring ? 0 : RULE_LIMIT)) {
                fail_msg("cell %d,%d of %dx%d is %d", x, y, columns, rows, *height);
            }
        }
    }
}

void assert_heights(const ripple_field *field, const int16_t *expected) {
    const int32_t columns = ripple_field_columns(field);
    const int32_t rows = ripple_field_rows(field);
    const int16_t *const actual = ripple_field_heights(field);
    for (int32_t i = 0; i < columns * rows; i++) {
        if (actual[i] != expected[i]) {
            fail_msg("cell %d,%d of %dx%d is %d, not %d", i % columns, i / columns, columns, rows,
                     actual[i], expected[i]);
        }
    }
}

void assert_same_water(const ripple_field *field, const ripple_field *expected) {
    assert_heights(field, ripple_field_heights(expected));
    assert_memory_equal(ripple_field_previous_heights(field),
                        ripple_field_previous_heights(expected), cells_in(field) * sizeof(int16_t));
}
