/* The classic look, against the rule written out plainly, on every instruction set. */
#include "fields.h"
#include "ripple/classic.h"
#include "support/rule.h"
#include "support/simd.h"

#include <string.h>

/* How an image lies in memory. */
typedef struct layout {
    size_t misalignment, gap; /* bytes before the first row, and after each */
    bool bottom_up;
} layout;

static const layout LAYOUTS[] = {{0, 0, false}, {0, 0, true}, {1, 0, false},
                                 {0, 1, false}, {3, 7, true}, {2, 64, false}};

enum {
    GUARD_BYTES = 256 /* on either side: more than the widest store */
};

typedef struct guarded_image {
    ripple_image image;
    uint8_t *memory; /* the image, its gaps and its guards, all random at first */
    size_t bytes;
} guarded_image;

static guarded_image random_image(const ripple_field *field, layout lie, random_source *random) {
    const int32_t width = ripple_field_columns(field);
    const int32_t height = ripple_field_rows(field);
    const size_t pitch = (size_t)width * 4 + lie.gap;
    guarded_image made = {.bytes = GUARD_BYTES + lie.misalignment + pitch * (size_t)height +
                                   GUARD_BYTES};
    made.memory = test_malloc(made.bytes);
    random_fill(random, made.memory, made.bytes);
    made.image = (ripple_image){made.memory + GUARD_BYTES + lie.misalignment, width, height,
                                (ptrdiff_t)pitch};
    if (lie.bottom_up) {
        made.image.pixels += pitch * (size_t)(height - 1);
        made.image.pitch = -made.image.pitch;
    }
    return made;
}

/* All of the target's memory as it should be after a render. The caller frees it. */
static uint8_t *expected_memory(const ripple_field *field, const ripple_image *picture,
                                const guarded_image *target) {
    uint16_t *const packed = test_malloc(cells_in(field) * sizeof *packed);
    for (ptrdiff_t y = 0; y < picture->height; y++) {
        for (ptrdiff_t x = 0; x < picture->width; x++) {
            packed[y * picture->width + x] =
                rule_pack(picture->pixels + y * picture->pitch + x * 4);
        }
    }
    uint8_t *const frame = test_malloc(cells_in(field) * 4);
    rule_classic(ripple_field_heights(field), packed, picture->width, picture->height, frame);
    uint8_t *const expected = memcpy(test_malloc(target->bytes), target->memory, target->bytes);
    uint8_t *const top_row = expected + (target->image.pixels - target->memory);
    const ptrdiff_t row_bytes = (ptrdiff_t)picture->width * 4;
    for (ptrdiff_t y = 0; y < picture->height; y++) {
        memcpy(top_row + y * target->image.pitch, frame + y * row_bytes, (size_t)row_bytes);
    }
    test_free(packed);
    test_free(frame);
    return expected;
}

static void compare_with_the_rule(const ripple_field *field, layout from, layout to,
                                  random_source *random) {
    const guarded_image picture = random_image(field, from, random);
    const guarded_image target = random_image(field, to, random);
    uint8_t *const expected = expected_memory(field, &picture.image, &target);
    ripple_classic *classic = NULL;
    assert_int_equal(ripple_classic_create(&picture.image, &classic), RIPPLE_OK);
    test_free(picture.memory); /* which overwrites it: the look must hold a copy */
    assert_int_equal(ripple_classic_render(classic, field, &target.image), RIPPLE_OK);
    assert_memory_equal(target.memory, expected, target.bytes);
    ripple_classic_destroy(classic);
    test_free(target.memory);
    test_free(expected);
}

static void every_width_and_pitch_follows_the_rule(void **state) {
    const ripple_simd simd = set_or_skip(state);
    random_source random = {3};
    for (int32_t columns = 1; columns <= WIDEST_TESTED; columns++) {
        for (pattern kind = 0; kind < PATTERNS; kind++) {
            ripple_field *const field = patterned_field(columns, 9, simd, kind, &random);
            for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++) {
                const layout from = LAYOUTS[(i + kind) % COUNT_OF(LAYOUTS)];
                compare_with_the_rule(field, from, LAYOUTS[i], &random);
            }
            ripple_field_destroy(field);
        }
    }
}

/* The longest sides are where a position plus an offset comes nearest to 16 bits. */
static void flat_and_huge_grids_follow_the_rule(void **state) {
    const ripple_simd simd = set_or_skip(state);
    const int32_t sizes[][2] = {{1, 1}, {40, 1}, {40, 2}, {40, 3}, {8192, 12}, {33, 8192}};
    random_source random = {4};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (pattern kind = 0; kind <= PATTERN_EXTREMES; kind++) {
            ripple_field *const field =
                patterned_field(sizes[i][0], sizes[i][1], simd, kind, &random);
            compare_with_the_rule(field, LAYOUTS[0], LAYOUTS[0], &random);
            ripple_field_destroy(field);
        }
    }
}

static void dying_ripples_follow_the_rule(void **state) {
    const ripple_simd simd = set_or_skip(state);
    random_source random = {5};
    ripple_field *const field = still_field(320, 200, simd);
    ripple_field_push(field, 100, 80, 4, -3000);
    ripple_field_push(field, 310, 195, 6, 3000);
    for (int32_t step = 0; step < 240; step++) {
        if (step % 20 == 0) {
            compare_with_the_rule(field, LAYOUTS[0], LAYOUTS[0], &random);
        }
        ripple_field_step(field);
    }
    ripple_field_destroy(field);
}

static void still_water_shows_the_top_bits_of_each_channel(void **state) {
    (void)state;
    uint8_t pixels[] = {255, 255, 255, 0, 7, 3, 7, 9, 0x87, 0x43, 0x27, 128};
    const uint8_t expected[] = {255, 255, 255, 255, 0, 0, 0, 255, 0x84, 0x41, 0x21, 255};
    const ripple_image image = {pixels, 3, 1, sizeof pixels};
    ripple_field *const field = still_field(3, 1, RIPPLE_SIMD_AUTO);
    ripple_classic *classic = NULL;
    assert_int_equal(ripple_classic_create(&image, &classic), RIPPLE_OK);
    assert_int_equal(ripple_classic_render(classic, field, &image), RIPPLE_OK);
    assert_memory_equal(pixels, expected, sizeof expected);
    ripple_classic_destroy(classic);
    ripple_field_destroy(field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EVERY_SET(every_width_and_pitch_follows_the_rule),
        ON_EVERY_SET(flat_and_huge_grids_follow_the_rule),
        ON_EVERY_SET(dying_ripples_follow_the_rule),
        cmocka_unit_test(still_water_shows_the_top_bits_of_each_channel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
