/* Fields to test on, and checks that hold for any field. */
#ifndef TESTS_CORE_FIELDS_H
#define TESTS_CORE_FIELDS_H

#include "ripple/field.h"
#include "support/random.h"

typedef enum pattern {
    PATTERN_GENTLE,   /* small heights, for which rounding matters and no look-up clamps */
    PATTERN_RANDOM,   /* any height */
    PATTERN_EXTREMES, /* each cell at the top or the bottom, at random */
    PATTERN_SURGE,    /* all at the top, and a step ago at the bottom: the largest sum */
    PATTERN_PLUNGE,   /* the reverse */
    PATTERN_CHEQUERS, /* top and bottom in turn */
    PATTERNS
} pattern;

/* Two whole vectors of the widest set, and a cell more. */
enum {
    WIDEST_TESTED = 65
};

/* The caller destroys both. */
ripple_field *still_field(int32_t columns, int32_t rows, ripple_simd simd);
ripple_field *patterned_field(int32_t columns, int32_t rows, ripple_simd simd, pattern kind,
                              random_source *random);

size_t cells_in(const ripple_field *field);
int16_t height_of(const ripple_field *field, int32_t x, int32_t y);
/* The largest height, up or down. */
int32_t peak_of(const ripple_field *field);

/* The ring is 0 and no height is past the limit. */
void assert_in_bounds(const ripple_field *field);
/* Names the first cell that differs. */
void assert_heights(const ripple_field *field, const int16_t *expected);
/* Now and a step ago. */
void assert_same_water(const ripple_field *field, const ripple_field *expected);

#endif
