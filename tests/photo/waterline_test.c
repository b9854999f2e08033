/* Waterlines of painted lakes and seas, whose line is known, and of a few real photos. */
#include "common/checks.h"
#include "common/numbers.h"
#include "photo/waterline.h"
#include "picture/picture.h"
#include "support/random.h"

enum {
    SCENES = 24,
    WAVES = 5
};

static const double tolerance = 0.02; /* of the height */

typedef enum ground {
    LAKE,
    SEA,
    MEADOW
} ground;

/* Lengths are fractions of the picture's sides. */
typedef struct scene {
    ground below;
    double line, tilt, hills;
    double phases[WAVES];
} scene;

/* An uneven curve, from -1 to 1. */
static double wander(const scene *view, double along) {
    double sum = 0;
    for (int32_t i = 0; i < WAVES; i++) {
        sum += sin(along * (3 + 4.3 * i * i) + view->phases[i]) / (2 + i * i);
    }
    return sum;
}

/* A channel's level at a height above the line: wooded hills under a cloudy sky. */
static double backdrop(const scene *view, double x, double up, int32_t channel) {
    static const double wood[] = {45, 75, 55};
    static const double sky[] = {235, 195, 160};
    if (up < view->hills * (1 + 0.8 * wander(view, x))) {
        return wood[channel] + 30 * wander(view, 3 * x + wander(view, 4 * up));
    }
    return sky[channel] - 70 * up + 15 * wander(view, x + wander(view, 2 * up + x));
}

static double level_at(const scene *view, double x, double y, int32_t channel) {
    static const double sea[] = {150, 110, 50};
    static const double grass[] = {45, 140, 100};
    const double down = y - view->line - view->tilt * (x - 0.5);
    if (down < 0) {
        return backdrop(view, x, -down, channel);
    }
    const double ripple = wander(view, 9 * y + wander(view, x + 5 * y));
    if (view->below == LAKE) {
        return 0.8 * backdrop(view, x + 0.02 * down * ripple, down, channel);
    }
    return (view->below == SEA ? sea : grass)[channel] + 40 * down * ripple;
}

static ripple_image blank(extent size) {
    ripple_image picture = {0};
    problem why;
    assert_done(bitmap_resize(&picture, size, &why), &why);
    return picture;
}

static scene random_scene(random_source *random, ground below) {
    scene view = {.below = below};
    view.line = random_real(random, 0.25, 0.75);
    view.tilt = random_real(random, -0.01, 0.01);
    view.hills = below == LAKE ? random_real(random, 0.05, 0.2) : 0;
    for (int32_t i = 0; i < WAVES; i++) {
        view.phases[i] = random_real(random, 0, 2 * PI);
    }
    return view;
}

static ripple_image painted(const scene *view, random_source *random) {
    const int32_t width = random_int(random, 120, 300);
    const int32_t height = random_int(random, 150, 400);
    ripple_image picture = blank((extent){width, height});
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const double grain = random_real(random, -4, 4);
            for (int32_t c = 0; c < 3; c++) {
                const double level = level_at(view, (x + 0.5) / width, (y + 0.5) / height, c);
                bitmap_at(&picture, x, y)[c] = (uint8_t)clamped(level + grain, 0, 255);
            }
            bitmap_at(&picture, x, y)[3] = 255;
        }
    }
    return picture;
}

static waterline found_in(const ripple_image *picture) {
    const waterline found = waterline_of(picture);
    assert_true(found.height >= 0.1 && found.height <= 0.9);
    assert_near(found.height * 1000, rounded(found.height * 1000), 1e-9);
    return found;
}

static void assert_lines_found(ground below) {
    random_source random = {below};
    for (int32_t i = 0; i < SCENES; i++) {
        const scene view = random_scene(&random, below);
        ripple_image picture = painted(&view, &random);
        const waterline found = found_in(&picture);
        assert_near(found.height, view.line, tolerance);
        assert_true(found.is_sure);
        bitmap_free(&picture);
    }
}

static void a_lake_ends_at_its_far_shore(void **state) {
    (void)state;
    assert_lines_found(LAKE);
}

static void a_sea_ends_at_the_horizon(void **state) {
    (void)state;
    assert_lines_found(SEA);
}

static void a_meadow_is_not_water(void **state) {
    (void)state;
    random_source random = {3};
    for (int32_t i = 0; i < SCENES; i++) {
        const scene view = random_scene(&random, MEADOW);
        ripple_image picture = painted(&view, &random);
        assert_false(found_in(&picture).is_sure);
        bitmap_free(&picture);
    }
}

static void flat_and_random_pictures_of_any_size_are_unsure(void **state) {
    (void)state;
    const extent sizes[] = {{1, 1},    {1, 2},    {2, 1},   {3, 3},
                            {1, 9000}, {9000, 1}, {33, 47}, {640, 480}};
    random_source random = {4};
    for (int32_t i = 0; i < LENGTH_OF(sizes); i++) {
        ripple_image picture = blank(sizes[i]);
        const size_t bytes = (size_t)picture.pitch * (size_t)picture.height;
        for (int32_t level = 0; level <= 255; level += 85) {
            memset(picture.pixels, level, bytes);
            const waterline found = found_in(&picture);
            assert_false(found.is_sure);
            assert_near(found.height, 0.5, 0);
        }
        random_fill(&random, picture.pixels, bytes);
        assert_false(found_in(&picture).is_sure);
        bitmap_free(&picture);
    }
}

static void rows_may_be_stored_bottom_up(void **state) {
    (void)state;
    random_source random = {5};
    const scene view = random_scene(&random, LAKE);
    ripple_image picture = painted(&view, &random);
    ripple_image store = blank(bitmap_size(&picture));
    const ripple_image bottom_up = {bitmap_at(&store, 0, store.height - 1), store.width,
                                    store.height, -store.pitch};
    for (int32_t y = 0; y < picture.height; y++) {
        memcpy(bitmap_at(&bottom_up, 0, y), bitmap_at(&picture, 0, y), (size_t)picture.pitch);
    }
    assert_near(found_in(&bottom_up).height, found_in(&picture).height, 0);
    bitmap_free(&store);
    bitmap_free(&picture);
}

static waterline found_in_photo(const char *path) {
    if (!picture_format_of(path)) {
        skip_because("there is no ../shared/photos");
    }
    ripple_image picture = {0};
    problem why;
    assert_done(picture_decode(&(resource){.path = (char *)path}, &picture, &why), &why);
    const waterline found = found_in(&picture);
    bitmap_free(&picture);
    return found;
}

/* The heights are model-labelled. */
static void photos_are_sure_only_where_the_shore_shows(void **state) {
    (void)state;
    const waterline dusk = found_in_photo(PHOTOS "/dusk-lake.jpg");
    assert_true(dusk.is_sure);
    assert_near(dusk.height, 0.669, tolerance);
    const waterline boats = found_in_photo(PHOTOS "/boats.jpg");
    assert_true(boats.is_sure);
    assert_near(boats.height, 0.385, tolerance);
    assert_false(found_in_photo(PHOTOS "/jetty.jpg").is_sure);
    assert_false(found_in_photo(PHOTOS "/forest.jpg").is_sure);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lake_ends_at_its_far_shore),
        cmocka_unit_test(a_sea_ends_at_the_horizon),
        cmocka_unit_test(a_meadow_is_not_water),
        cmocka_unit_test(flat_and_random_pictures_of_any_size_are_unsure),
        cmocka_unit_test(rows_may_be_stored_bottom_up),
        cmocka_unit_test(photos_are_sure_only_where_the_shore_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
