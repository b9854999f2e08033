/* Scaling, on pictures whose formula says what every pixel of the result should be. */
#include "common/checks.h"
#include "common/numbers.h"
#include "picture/scale.h"
#include "support/random.h"

/* A channel's level at a point, in pixels from the picture's corner. */
typedef double shading(double x, double y, int32_t channel);

static double hills(double x, double y, int32_t channel) {
    return 128 + 50 * sin(x / 23 + channel) + 50 * cos(y / 17 - channel);
}

static double grating(double x, double y, int32_t channel) {
    return (int32_t)(channel == 0 ? x : y + (channel - 1) * x) % 2 ? 255 : 0;
}

static double plain(double x, double y, int32_t channel) {
    (void)x;
    (void)y;
    return channel * 127;
}

static ripple_image painted(extent size, shading *shade) {
    ripple_image picture = {0};
    problem why;
    assert_done(bitmap_resize(&picture, size, &why), &why);
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++) {
            for (int32_t c = 0; c < BYTES_PER_PIXEL; c++) {
                bitmap_at(&picture, x, y)[c] =
                    (uint8_t)(c < 3 ? rounded(shade(x + 0.5, y + 0.5, c)) : 255);
            }
        }
    }
    return picture;
}

/* Pixels within `margin` of an edge are left out: a filter has nothing to read beyond it. */
static void assert_scales_to(shading *shade, extent from, extent to, shading *expected,
                             int32_t margin, double tolerance) {
    ripple_image picture = painted(from, shade);
    ripple_image covered = {0};
    problem why;
    assert_done(scale_to_cover(&picture, to, &covered, &why), &why);
    assert_true(same_extent(bitmap_size(&covered), to));
    const double zoom = fmax((double)to.width / from.width, (double)to.height / from.height);
    for (int32_t y = margin; y < to.height - margin; y++) {
        for (int32_t x = margin; x < to.width - margin; x++) {
            const double from_x = from.width / 2.0 + (x + 0.5 - to.width / 2.0) / zoom;
            const double from_y = from.height / 2.0 + (y + 0.5 - to.height / 2.0) / zoom;
            for (int32_t c = 0; c < 3; c++) {
                assert_near(bitmap_at(&covered, x, y)[c], expected(from_x, from_y, c), tolerance);
            }
            assert_int_equal(bitmap_at(&covered, x, y)[3], 255);
        }
    }
    bitmap_free(&picture);
    bitmap_free(&covered);
}

static extent random_extent(random_source *random, int32_t low, int32_t high) {
    const int32_t width = random_int(random, low, high);
    return (extent){width, random_int(random, low, high)};
}

static void the_picture_covers_the_frame_centred_and_unstretched(void **state) {
    (void)state;
    random_source random = {1};
    for (int32_t trial = 0; trial < 30; trial++) {
        const extent from = random_extent(&random, 60, 240);
        assert_scales_to(hills, from, random_extent(&random, 60, 240), hills, 8, 2.5);
    }
}

static void a_plain_colour_is_exact_at_any_size(void **state) {
    (void)state;
    random_source random = {2};
    for (int32_t trial = 0; trial < 1000; trial++) {
        const extent from = random_extent(&random, 1, 12);
        assert_scales_to(plain, from, random_extent(&random, 1, 12), plain, 0, 0);
    }
    assert_scales_to(plain, (extent){1, 9000}, (extent){8192, 1}, plain, 0, 0);
    assert_scales_to(plain, (extent){500, 500}, (extent){1, 1}, plain, 0, 0);
}

static void the_same_scale_copies_exactly(void **state) {
    (void)state;
    assert_scales_to(grating, (extent){61, 47}, (extent){61, 47}, grating, 0, 0);
    assert_scales_to(grating, (extent){61, 47}, (extent){61, 21}, grating, 0, 0);
}

static double grey(double x, double y, int32_t channel) {
    (void)x;
    (void)y;
    (void)channel;
    return 127.5;
}

static void a_fine_grating_shrinks_to_grey_without_moire(void **state) {
    (void)state;
    for (int32_t side = 17; side < 200; side += 13) {
        assert_scales_to(grating, (extent){400, 400}, (extent){side, side}, grey, 2, 4);
    }
}

static void a_size_shrinks_within_a_limit_and_never_grows(void **state) {
    (void)state;
    assert_true(same_extent(scale_within((extent){4000, 3000}, 1920), (extent){1920, 1440}));
    assert_true(same_extent(scale_within((extent){300, 500}, 1920), (extent){300, 500}));
    assert_true(same_extent(scale_within((extent){1, 9000}, 100), (extent){1, 100}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_covers_the_frame_centred_and_unstretched),
        cmocka_unit_test(a_plain_colour_is_exact_at_any_size),
        cmocka_unit_test(the_same_scale_copies_exactly),
        cmocka_unit_test(a_fine_grating_shrinks_to_grey_without_moire),
        cmocka_unit_test(a_size_shrinks_within_a_limit_and_never_grows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
