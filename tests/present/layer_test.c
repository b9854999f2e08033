/* Blending in runs, against the formula for each pixel. */
#include "common/checks.h"
#include "present/layer.h"
#include "support/random.h"

/* In runs of any length, so that both ways of blending are met. */
static void fill(ripple_image *image, extent size, random_source *random) {
    problem why;
    assert_done(bitmap_resize(image, size, &why), &why);
    uint32_t ink = 0;
    for (int32_t i = 0; i < size.width * size.height; i++) {
        ink = random_int(random, 0, 40) == 0 ? (uint32_t)random_bits(random) : ink;
        memcpy(image->pixels + (ptrdiff_t)i * BYTES_PER_PIXEL, &ink, sizeof ink);
    }
}

static void a_layer_anywhere_is_blended_by_its_alpha_and_opacity(void **state) {
    (void)state;
    random_source random = {1};
    for (int32_t trial = 0; trial < 200; trial++) {
        const extent size = {random_int(&random, 1, 150), random_int(&random, 1, 12)};
        layer top = {.x = random_int(&random, -80, 120),
                     .y = random_int(&random, -8, 10),
                     .opacity = trial % 2 ? 1 : random_real(&random, 0, 1)};
        ripple_image before = {0};
        ripple_image frame = {0};
        random_source same = random;
        fill(&before, size, &same);
        fill(&frame, size, &random);
        fill(&top.sheet, (extent){random_int(&random, 1, 150), random_int(&random, 1, 12)},
             &random);
        layer_blend(&top, &frame);
        for (int32_t i = 0; i < size.width * size.height * 3; i++) {
            const int32_t x = i / 3 % size.width;
            const int32_t y = i / 3 / size.width;
            const double under = bitmap_at(&before, x, y)[i % 3];
            const bool is_inside = x >= top.x && x < top.x + top.sheet.width && y >= top.y &&
                                   y < top.y + top.sheet.height;
            const uint8_t *const ink =
                is_inside ? bitmap_at(&top.sheet, x - top.x, y - top.y) : (uint8_t[4]){0};
            assert_near(bitmap_at(&frame, x, y)[i % 3],
                        under + (ink[i % 3] - under) * ink[3] / 255 * top.opacity,
                        ink[3] ? 2.5 : 0);
        }
        bitmap_free(&before);
        bitmap_free(&frame);
        bitmap_free(&top.sheet);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_layer_anywhere_is_blended_by_its_alpha_and_opacity),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
