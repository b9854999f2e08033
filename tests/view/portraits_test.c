/* The pictures of the pond's life: each is its own, fit to composite, and the same everywhere. */
#include "common/bitmap.h"
#include "common/checks.h"
#include "common/numbers.h"
#include "support/hash.h"
#include "view/life/portraits.h"

static const body_kind KINDS[] = {BODY_FISH, BODY_PAD, BODY_FLOWER, BODY_PETAL, BODY_FOOD};

static uint64_t hash_of(uint64_t hash, const ripple_image *picture) {
    assert_non_null(picture);
    return hash_bytes(hash, picture->pixels, (size_t)(picture->pitch * picture->height));
}

static uint64_t hash_afresh(const figure *shown, int32_t length) {
    portraits *fresh = portraits_create();
    const uint64_t hash = hash_of(HASH_START, portraits_get(fresh, shown, length));
    portraits_destroy(fresh);
    return hash;
}

static void no_two_seeds_give_one_picture(void **state) {
    (void)state;
    for (int32_t kind = 0; kind < LENGTH_OF(KINDS); kind++) {
        uint64_t hashes[64];
        for (int32_t i = 0; i < LENGTH_OF(hashes); i++) {
            hashes[i] = hash_afresh(&(figure){.kind = KINDS[kind], .seed = (uint32_t)i - 9}, 32);
            for (int32_t earlier = 0; earlier < i; earlier++) {
                assert_true(hashes[i] != hashes[earlier]);
            }
        }
    }
}

/* Returns the share of the picture that is covered. */
static double check_pixels(const ripple_image *picture) {
    double covered = 0;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            const uint8_t *pixel = bitmap_at(picture, x, y);
            const int32_t margin =
                smaller(smaller(x, picture->width - 1 - x), smaller(y, picture->height - 1 - y));
            assert_true(larger(larger(pixel[RED], pixel[GREEN]), pixel[BLUE]) <= pixel[ALPHA]);
            assert_true(margin > 0 || pixel[ALPHA] == 0);
            /* Nothing solid is cut off by the clear border. */
            assert_true(margin > 1 || picture->width < 128 || pixel[ALPHA] < 128);
            covered += pixel[ALPHA] / 255.0;
        }
    }
    return covered / (picture->width * picture->height);
}

static void pictures_are_premultiplied_and_clear_at_their_edges(void **state) {
    (void)state;
    portraits *kept = portraits_create();
    const int32_t lengths[] = {-3, 20, 57, 150};
    for (int32_t i = 0; i < 16 * LENGTH_OF(KINDS) * LENGTH_OF(lengths); i++) {
        const figure shown = {.kind = KINDS[i / 16 % 5], .seed = (uint32_t)i, .fins = i % 3 / 2.0};
        const ripple_image *picture = portraits_get(kept, &shown, lengths[i / 80]);
        assert_true(picture->width >= lengths[i / 80]);
        assert_int_equal(picture->width,
                         rounded(picture->height * (shown.kind == BODY_FISH ? FISH_ASPECT : 1)));
        assert_true(check_pixels(picture) > 0.15);
    }
    assert_int_equal(portraits_get(kept, &(figure){.kind = BODY_FISH}, INT32_MAX)->width,
                     LONGEST_PORTRAIT);
    portraits_destroy(kept);
}

static void a_kept_picture_is_the_one_that_would_be_painted(void **state) {
    (void)state;
    portraits *kept = portraits_create();
    figure shown = {.kind = BODY_FISH, .seed = 3};
    const double spreads[] = {1, 0, 0.5, 1};
    uint64_t hash = 0;
    uint64_t key = 0;
    const ripple_image *picture = NULL;
    for (int32_t i = 0; i < LENGTH_OF(spreads); i++) {
        shown.fins = spreads[i];
        picture = portraits_get(kept, &shown, 96);
        assert_true(hash_of(HASH_START, picture) != hash && portrait_key(&shown, 96) != key);
        hash = hash_of(HASH_START, picture);
        key = portrait_key(&shown, 96);
        assert_true(hash == hash_afresh(&shown, 96));
    }
    /* It outlasts the rest of a full pond, and is painted again once it has been dropped. */
    for (int32_t i = 0; i < 2 * MAX_BODIES; i++) {
        assert_non_null(portraits_get(kept, &(figure){.kind = BODY_FOOD, .seed = (uint32_t)i}, 8));
        assert_true(i != MAX_BODIES - 1 || hash_of(HASH_START, picture) == hash);
    }
    assert_true(hash_of(HASH_START, portraits_get(kept, &shown, 96)) == hash);
    portraits_destroy(kept);
}

/* How much more of its left half is covered. */
static double left_over_right(const ripple_image *picture) {
    double sum = 0;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            sum += bitmap_at(picture, x, y)[ALPHA] * (2 * x < picture->width ? 1 : -1);
        }
    }
    return sum;
}

static void a_flowers_shadow_falls_away_from_the_sun(void **state) {
    (void)state;
    portraits *kept = portraits_create();
    for (uint32_t seed = 0; seed < 8; seed++) {
        figure shown = {.kind = BODY_FLOWER, .seed = seed, .sun = -1};
        const double from_right = left_over_right(portraits_get(kept, &shown, 64));
        shown.sun = 0.5;
        assert_true(from_right > left_over_right(portraits_get(kept, &shown, 64)));
    }
    portraits_destroy(kept);
}

static void a_round_fish_has_the_same_back_and_a_whole_skin(void **state) {
    (void)state;
    portraits *kept = portraits_create();
    figure shown = {.kind = BODY_FISH, .seed = 3, .fins = 1};
    const uint64_t from_above = hash_of(HASH_START, portraits_get(kept, &shown, 96));
    shown.is_round = true;
    const ripple_image *const whole = portraits_get(kept, &shown, 96);
    const ripple_image top = portrait_top(&shown, whole);
    assert_true(hash_of(HASH_START, &top) == from_above);
    for (int32_t y = top.height; y < 2 * top.height; y++) {
        for (int32_t x = 0; x < 3 * whole->width / 4; x++) {
            assert_int_equal(bitmap_at(whole, x, y)[ALPHA], UINT8_MAX);
        }
    }
    portraits_destroy(kept);
}

static void pictures_are_the_same_on_every_machine(void **state) {
    (void)state;
    portraits *kept = portraits_create();
    uint64_t hash = HASH_START;
    for (int32_t i = 0; i < 16 * LENGTH_OF(KINDS); i++) {
        const figure shown = {.kind = KINDS[i / 16], .seed = (uint32_t)i, .fins = i % 3 / 2.0};
        hash = hash_of(hash, portraits_get(kept, &shown, i < 16 ? 192 : 48));
    }
    assert_int_equal(hash, UINT64_C(0xEF52DEE37AADE9A9));
    portraits_destroy(kept);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_two_seeds_give_one_picture),
        cmocka_unit_test(pictures_are_premultiplied_and_clear_at_their_edges),
        cmocka_unit_test(a_kept_picture_is_the_one_that_would_be_painted),
        cmocka_unit_test(a_flowers_shadow_falls_away_from_the_sun),
        cmocka_unit_test(a_round_fish_has_the_same_back_and_a_whole_skin),
        cmocka_unit_test(pictures_are_the_same_on_every_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
