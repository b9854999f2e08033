/* One pinned hash for each scene, over all its heights and classic frames, on every instruction
 * set. The other tests say what is right; these say that no processor or compiler differs. */
#include "fields.h"
#include "ripple/classic.h"
#include "support/hash.h"
#include "support/simd.h"

#include <inttypes.h>

typedef struct scene {
    const char *name;
    int32_t columns, rows, damping, steps;
    void (*stir)(ripple_field *field, int32_t step, random_source *random);
    uint64_t hash;
} scene;

static void one_push(ripple_field *field, int32_t step, random_source *random) {
    (void)random;
    if (step == 0) {
        ripple_field_push(field, 160, 100, 4, -2000);
    }
}

static void rain(ripple_field *field, int32_t step, random_source *random) {
    if (step % 3 == 0) {
        const float x = (float)random_real(random, -5, ripple_field_columns(field) + 5);
        const float y = (float)random_real(random, -5, ripple_field_rows(field) + 5);
        const float radius = (float)random_real(random, 1, 12);
        ripple_field_splash(field, x, y, radius, (float)random_real(random, 0.2, 1.5));
    }
}

static void wake(ripple_field *field, int32_t step, random_source *random) {
    (void)random;
    const float t = (float)step;
    ripple_field_press(field, t * 1.3F, t * 0.7F, (t + 1) * 1.3F, (t + 1) * 0.7F, 3.5F, -400);
}

static void held_button(ripple_field *field, int32_t step, random_source *random) {
    (void)step;
    (void)random;
    ripple_field_push(field, 60, 3, 6, 8000);
}

/* It speeds up from a crawl to three times the waves' speed, and the field follows at a lag. */
static void boat(ripple_field *field, int32_t step, random_source *random) {
    (void)random;
    static ripple_hull hull;
    if (step == 0) {
        hull = (ripple_hull){.x = 50, .y = 30, .length = 14, .beam = 7, .strength = 1};
    }
    hull.dx = (float)step / 64;
    hull.dy = (float)step / 256;
    hull.x += hull.dx - 1;
    hull.y += hull.dy;
    ripple_field_scroll(field, 1, 0);
    ripple_field_sail(field, &hull);
    ripple_field_push(field, 10, 10, 1, hull.height); /* so that the hash covers its ride */
}

/* A deliberate change to the shape of a splash or a press moves the hashes of rain, wake and boat.
 */
static const scene SCENES[] = {
    {"one push", 320, 200, 5, 120, one_push, UINT64_C(0xC5000E0CC3D57CC9)},
    {"rain", 161, 91, 5, 240, rain, UINT64_C(0x8CB1D553E550C5C8)},
    {"wake", 127, 95, 7, 120, wake, UINT64_C(0xA0E79B2C555CCEED)},
    {"held button", 65, 33, 12, 300, held_button, UINT64_C(0xFE236B103B5F3824)},
    {"boat", 97, 71, 7, 130, boat, UINT64_C(0xFDB7983DCF782E26)},
};

static uint64_t hash_of(const scene *play, ripple_simd simd) {
    random_source random = {16};
    ripple_field *const field = still_field(play->columns, play->rows, simd);
    assert_int_equal(ripple_field_set_damping(field, play->damping), RIPPLE_OK);
    const size_t bytes = cells_in(field) * 4;
    const ripple_image image = {test_malloc(bytes), play->columns, play->rows,
                                (ptrdiff_t)play->columns * 4};
    random_fill(&random, image.pixels, bytes);
    ripple_classic *classic = NULL;
    assert_int_equal(ripple_classic_create(&image, &classic), RIPPLE_OK);
    uint64_t hash = HASH_START;
    for (int32_t step = 0; step < play->steps; step++) {
        play->stir(field, step, &random);
        ripple_field_advance(field);
        assert_int_equal(ripple_classic_render(classic, field, &image), RIPPLE_OK);
        hash = hash_heights(hash, ripple_field_heights(field), cells_in(field));
        hash = hash_bytes(hash, image.pixels, bytes);
    }
    assert_true(peak_of(field) > 0);
    ripple_classic_destroy(classic);
    ripple_field_destroy(field);
    test_free(image.pixels);
    return hash;
}

static void every_scene_has_its_pinned_hash(void **state) {
    const ripple_simd simd = set_or_skip(state);
    int32_t changed = 0;
    for (size_t i = 0; i < COUNT_OF(SCENES); i++) {
        const uint64_t hash = hash_of(&SCENES[i], simd);
        if (hash != SCENES[i].hash) {
            print_error("%s hashes to 0x%016" PRIX64 "\n", SCENES[i].name, hash);
            changed++;
        }
    }
    assert_int_equal(changed, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {ON_EVERY_SET(every_scene_has_its_pinned_hash)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
