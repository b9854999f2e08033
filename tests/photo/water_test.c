/* The water of painted harbours, where every pixel's truth is known, and of a few real photos. */
#include "common/checks.h"
#include "common/numbers.h"
#include "photo/water.h"
#include "picture/picture.h"
#include "support/random.h"

#include <stdlib.h>

enum {
    BOATS = 3
};

typedef enum thing {
    SKY,
    HILL,
    WATER,
    BOAT,
    POST,
    IMAGE, /* of a boat */
    BEACH
} thing;

/* Hills, a rippled lake that mirrors them, boats, a thin post and a beach. Lengths are fractions.
 */
typedef struct harbour {
    double line, phase;
    bool is_dry;  /* a meadow, in place of the lake and what is in it */
    bool is_calm; /* the boats have flat bottoms, and mirror about them */
} harbour;

static const double boat_y = 0.7, post_x = 0.35, beach_y = 0.88;
static const swipe across_lake = {{0.1, 0.6}, {0.9, 0.6}, true};

static double boat_x(int32_t boat) {
    return 0.2 + 0.3 * boat;
}

static thing thing_at(const harbour *view, double x, double y) {
    if (y < view->line) {
        const double hills = 0.12 + 0.05 * sin(9 * x + view->phase) + 0.02 * sin(31 * x);
        return y < view->line - hills ? SKY : HILL;
    }
    if (view->is_dry) {
        return HILL;
    }
    for (int32_t boat = 0; boat < BOATS; boat++) {
        const double along = (x - boat_x(boat)) / 0.07;
        const double down = (y - boat_y) / 0.035 - view->is_calm;
        const double sway = down > 0 ? 0.04 * sin(500 * y) : 0;
        if (view->is_calm && fabs(down) < 1.8 && fabs(along + sway) < 0.8 + 0.15 * fabs(down)) {
            return down < 0 ? BOAT : IMAGE;
        }
        if (!view->is_calm && hypot(along, down) < 1) {
            return BOAT;
        }
    }
    if (fabs(x - post_x) < 0.0012 && y > 0.65 && y < 0.8) {
        return POST;
    }
    return y > beach_y + 0.02 * sin(7 * x) ? BEACH : WATER;
}

static ripple_image blank(extent size) {
    ripple_image picture = {0};
    problem why;
    assert_done(bitmap_resize(&picture, size, &why), &why);
    memset(picture.pixels, 128, (size_t)picture.pitch * (size_t)picture.height);
    return picture;
}

static ripple_image painted(const harbour *view, extent size) {
    static const double colours[][3] = {
        [SKY] = {235, 200, 165}, [HILL] = {40, 90, 60}, [WATER] = {150, 110, 60},
        [BOAT] = {30, 50, 150},  [POST] = {20, 25, 30}, [BEACH] = {130, 175, 205},
        [IMAGE] = {45, 50, 100}};
    static const double grains[] = {
        [SKY] = 1, [HILL] = 25, [WATER] = 2, [BOAT] = 8, [POST] = 0, [BEACH] = 20, [IMAGE] = 2};
    random_source random = {1};
    ripple_image picture = blank(size);
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++) {
            const point at = {(x + 0.5) / size.width, (y + 0.5) / size.height};
            const thing seen = thing_at(view, at.x, at.y);
            const double grain = grains[seen] * random_real(&random, -1, 1);
            const double wave = 6 * sin(300 * at.y + 3 * sin(23 * at.x + 40 * at.y));
            const thing image = thing_at(view, at.x + wave / 3000, 2 * view->line - at.y);
            for (int32_t c = BLUE; c <= RED; c++) {
                const double level = seen == WATER
                                         ? mixed(colours[WATER][c], colours[image][c], 0.5) + wave
                                         : colours[seen][c];
                bitmap_at(&picture, x, y)[c] = (uint8_t)clamped(level + grain, 0, 255);
            }
        }
    }
    return picture;
}

static uint8_t level_at(const photo_water *found, double x, double y) {
    const extent size = found->levels.size;
    assert_non_null(found->levels.levels);
    return found->levels
        .levels[(int32_t)(y * size.height) * size.width + (int32_t)(x * size.width)];
}

/* Also checks what holds of every result. */
static photo_water found_in(const ripple_image *picture, const swipe *swipes, size_t count) {
    photo_water found;
    problem why;
    assert_done(water_find(picture, swipes, count, &found, &why), &why);
    assert_true(found.waterline >= -1 && found.waterline <= 0.99);
    if (found.levels.levels) {
        assert_true(same_extent(found.levels.size, bitmap_size(picture)));
        size_t first = 0;
        while (first < mask_bytes(&found.levels) && found.levels.levels[first] == 0) {
            first++;
        }
        assert_true(first < mask_bytes(&found.levels));
        const size_t row = first / (size_t)picture->width;
        assert_true(((double)row + 0.5) / picture->height >= found.waterline);
    }
    return found;
}

/* The share of a thing's pixels that have exactly this level. */
static double share_at(const harbour *view, const photo_water *found, thing sought, uint8_t level) {
    const extent size = found->levels.size;
    double count = 0;
    double matching = 0;
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++) {
            const bool is_it =
                thing_at(view, (x + 0.5) / size.width, (y + 0.5) / size.height) == sought;
            count += is_it;
            matching += is_it && found->levels.levels[y * size.width + x] == level;
        }
    }
    assert_true(count > 0);
    return matching / count;
}

static void a_lake_is_found_unmarked(void **state) {
    (void)state;
    random_source random = {2};
    for (int32_t i = 0; i < 4; i++) {
        const harbour view = {.line = random_real(&random, 0.3, 0.5), .phase = i};
        ripple_image picture = painted(&view, (extent){random_int(&random, 300, 400), 250});
        photo_water found = found_in(&picture, NULL, 0);
        assert_non_null(found.levels.levels);
        assert_near(found.waterline, view.line, 0.015);
        assert_true(share_at(&view, &found, WATER, 255) > 0.9);
        assert_true(share_at(&view, &found, SKY, 0) == 1);
        assert_true(share_at(&view, &found, BEACH, 0) > 0.98);
        assert_true(share_at(&view, &found, BOAT, 0) > 0.95);
        mask_free(&found.levels);
        bitmap_free(&picture);
    }
}

static void a_meadow_has_water_only_if_it_is_marked(void **state) {
    (void)state;
    ripple_image picture = painted(&(harbour){.line = 0.4, .is_dry = true}, (extent){300, 200});
    const swipe land = {{0.1, 0.1}, {0.9, 0.1}, false};
    assert_null(found_in(&picture, NULL, 0).levels.levels);
    assert_null(found_in(&picture, &land, 1).levels.levels);
    photo_water found = found_in(&picture, &across_lake, 1);
    assert_int_equal(level_at(&found, 0.5, 0.6), 255);
    assert_int_equal(level_at(&found, 0.5, 0.1), 0);
    mask_free(&found.levels);
    bitmap_free(&picture);
}

/* The boats have the water's ripples, so they are taken for water until one is marked. */
static void a_swipe_across_one_boat_takes_the_others(void **state) {
    (void)state;
    const harbour view = {.line = 0.4};
    ripple_image picture = painted(&view, (extent){400, 300});
    for (int32_t y = 0; y < picture.height; y++) {
        for (int32_t x = 0; x < picture.width; x++) {
            if (thing_at(&view, (x + 0.5) / picture.width, (y + 0.5) / picture.height) == BOAT) {
                const uint8_t plank = (uint8_t)(y % 2 * 6);
                memcpy(bitmap_at(&picture, x, y), (uint8_t[]){215 + plank, 150 + plank, 70 + plank},
                       3);
            }
        }
    }
    const swipe boat = {{boat_x(0) - 0.05, boat_y}, {boat_x(0) + 0.05, boat_y}, false};
    photo_water before = found_in(&picture, NULL, 0);
    photo_water after = found_in(&picture, &boat, 1);
    assert_true(share_at(&view, &before, BOAT, 255) > 0.5);
    assert_true(share_at(&view, &after, BOAT, 0) > 0.95);
    assert_true(share_at(&view, &after, WATER, 255) > 0.9);
    mask_free(&before.levels);
    mask_free(&after.levels);
    bitmap_free(&picture);
}

static const swipe across_boat = {{0.16, 0.7}, {0.24, 0.7}, false};

static void boats_stay_still_and_their_images_move(void **state) {
    (void)state;
    const harbour view = {.line = 0.4, .is_calm = true};
    ripple_image picture = painted(&view, (extent){700, 460});
    for (size_t count = 0; count <= 2; count++) {
        photo_water found = found_in(&picture, (swipe[]){across_lake, across_boat}, count);
        assert_true(share_at(&view, &found, BOAT, 0) > 0.99);
        assert_true(share_at(&view, &found, IMAGE, 255) > 0.9);
        mask_free(&found.levels);
    }
    bitmap_free(&picture);
}

static void an_image_that_is_swiped_as_land_stays_still(void **state) {
    (void)state;
    ripple_image picture = painted(&(harbour){.line = 0.4, .is_calm = true}, (extent){512, 340});
    const swipe image = {{boat_x(1), 0.76}, {boat_x(1), 0.77}, false};
    photo_water found = found_in(&picture, (swipe[]){across_lake, image}, 2);
    assert_int_equal(level_at(&found, boat_x(1), 0.765), 0);
    assert_int_equal(level_at(&found, boat_x(1) + 0.03, 0.765), 0);
    assert_int_equal(level_at(&found, boat_x(2), 0.765), 255);
    mask_free(&found.levels);
    bitmap_free(&picture);
}

/* Each is its own mirror image about the stripe, but no dimmer under it. */
static void a_striped_hull_is_not_taken_for_an_image(void **state) {
    (void)state;
    const harbour view = {.line = 0.4};
    ripple_image picture = painted(&view, (extent){512, 340});
    const int32_t row = (int32_t)(boat_y * picture.height);
    for (int32_t x = 0; x < picture.width; x++) {
        const bool is_hull = thing_at(&view, (x + 0.5) / picture.width, boat_y) == BOAT;
        for (int32_t y = row - 1; is_hull && y <= row; y++) {
            memset(bitmap_at(&picture, x, y), 240, 3);
        }
    }
    photo_water found = found_in(&picture, (swipe[]){across_lake, across_boat}, 2);
    assert_true(share_at(&view, &found, BOAT, 0) > 0.97);
    mask_free(&found.levels);
    bitmap_free(&picture);
}

static void the_edge_and_a_thin_post_hold_at_full_size(void **state) {
    (void)state;
    const harbour view = {.line = 0.4};
    ripple_image picture = painted(&view, (extent){1200, 700});
    photo_water found = found_in(&picture, &across_lake, 1);
    assert_true(share_at(&view, &found, POST, 0) > 0.95);
    assert_true(share_at(&view, &found, BOAT, 0) > 0.99);
    assert_true(share_at(&view, &found, WATER, 255) > 0.95);
    assert_int_equal(level_at(&found, post_x + 0.02, 0.75), 255);
    mask_free(&found.levels);
    bitmap_free(&picture);
}

static void the_later_swipe_wins_where_two_cross(void **state) {
    (void)state;
    ripple_image picture = painted(&(harbour){.line = 0.3}, (extent){400, 300});
    const swipe land = {{0.65, 0.5}, {0.65, 0.7}, false};
    photo_water dry = found_in(&picture, (swipe[]){across_lake, land}, 2);
    photo_water wet = found_in(&picture, (swipe[]){land, across_lake}, 2);
    assert_int_equal(level_at(&dry, 0.65, 0.6), 0);
    assert_int_equal(level_at(&dry, 0.15, 0.6), 255);
    assert_int_equal(level_at(&wet, 0.65, 0.6), 255);
    mask_free(&dry.levels);
    mask_free(&wet.levels);
    bitmap_free(&picture);
}

static void a_fall_has_no_horizon(void **state) {
    (void)state;
    random_source random = {3};
    ripple_image picture = painted(&(harbour){.line = -1, .is_dry = true}, (extent){300, 300});
    for (int32_t x = 120; x < 180; x++) {
        const int32_t streak = random_int(&random, 200, 250);
        for (int32_t y = 60; y < picture.height; y++) {
            memset(bitmap_at(&picture, x, y), streak, 3);
        }
    }
    photo_water found = found_in(&picture, &(swipe){{0.48, 0.4}, {0.52, 0.8}, true}, 1);
    assert_true(found.waterline < 0);
    for (int32_t x = 124; x < 176; x++) {
        assert_int_equal(level_at(&found, x / 300.0, 0.6), 255);
    }
    assert_int_equal(level_at(&found, 0.3, 0.6), 0);
    mask_free(&found.levels);
    bitmap_free(&picture);
}

static swipe random_swipe(random_source *random, double margin) {
    double ends[4];
    for (int32_t i = 0; i < LENGTH_OF(ends); i++) {
        ends[i] = random_real(random, -margin, 1 + margin);
    }
    return (swipe){{ends[0], ends[1]}, {ends[2], ends[3]}, random_int(random, 0, 1)};
}

static void any_picture_has_water_where_it_is_last_marked(void **state) {
    (void)state;
    const extent sizes[] = {{1, 1},    {1, 2},   {2, 1},   {3, 3},   {1, 3000},
                            {3000, 1}, {45, 45}, {90, 89}, {513, 16}};
    random_source random = {4};
    for (int32_t i = 0; i < 2 * LENGTH_OF(sizes); i++) {
        ripple_image picture = blank(sizes[i / 2]);
        if (i % 2 == 1) {
            random_fill(&random, picture.pixels, (size_t)picture.pitch * (size_t)picture.height);
        }
        assert_null(found_in(&picture, NULL, 0).levels.levels);
        swipe swipes[300];
        const size_t count = i % 3 == 0 ? COUNT_OF(swipes) : (size_t)(i % 3);
        for (size_t n = 0; n < count; n++) {
            swipes[n] = random_swipe(&random, 0.5);
        }
        const point dot = random_swipe(&random, 0).from;
        swipes[count - 1] = (swipe){dot, dot, true};
        photo_water found = found_in(&picture, swipes, count);
        assert_true(level_at(&found, dot.x, dot.y) > 127);
        mask_free(&found.levels);
        bitmap_free(&picture);
    }
}

static void a_swipe_outside_and_the_order_of_rows_change_nothing(void **state) {
    (void)state;
    ripple_image picture = painted(&(harbour){.line = 0.4}, (extent){600, 200});
    ripple_image store = blank(bitmap_size(&picture));
    const ripple_image bottom_up = {bitmap_at(&store, 0, store.height - 1), store.width,
                                    store.height, -store.pitch};
    for (int32_t y = 0; y < picture.height; y++) {
        memcpy(bitmap_at(&bottom_up, 0, y), bitmap_at(&picture, 0, y), (size_t)picture.pitch);
    }
    photo_water plain = found_in(&picture, &across_lake, 1);
    photo_water other =
        found_in(&bottom_up, (swipe[]){across_lake, {{1.1, 0}, {1.2, 9}, false}}, 2);
    assert_memory_equal(plain.levels.levels, other.levels.levels, mask_bytes(&plain.levels));
    mask_free(&plain.levels);
    mask_free(&other.levels);
    bitmap_free(&store);
    bitmap_free(&picture);
}

static photo_water found_in_photo(const char *path) {
    if (!picture_format_of(path)) {
        skip_because("there is no ../shared/photos");
    }
    ripple_image picture = {0};
    problem why;
    assert_done(picture_decode(&(resource){.path = (char *)path}, &picture, &why), &why);
    const photo_water found = found_in(&picture, NULL, 0);
    bitmap_free(&picture);
    return found;
}

/* The places are model-labelled. */
static void photos_have_water_only_where_it_shows(void **state) {
    (void)state;
    photo_water boats = found_in_photo(PHOTOS "/boats.jpg");
    assert_near(boats.waterline, 0.385, 0.01);
    assert_int_equal(level_at(&boats, 0.3, 0.44), 255);
    assert_int_equal(level_at(&boats, 0.15, 0.7), 0);
    assert_int_equal(level_at(&boats, 0.6, 0.9), 0);
    mask_free(&boats.levels);
    assert_null(found_in_photo(PHOTOS "/forest.jpg").levels.levels);
    assert_null(found_in_photo(PHOTOS "/dry-portrait-dogs.jpg").levels.levels);
}

static void a_level_rope_from_a_boat_stays_still(void **state) {
    (void)state;
    ripple_image picture = painted(&(harbour){.line = 0.4}, (extent){1024, 700});
    const int32_t row = (int32_t)(boat_y * picture.height);
    for (int32_t y = row; y < row + 2; y++) {
        memset(bitmap_at(&picture, 580, y), 20, (size_t)40 * BYTES_PER_PIXEL);
    }
    photo_water found = found_in(&picture, &across_lake, 1);
    for (int32_t x = 584; x < 618; x++) {
        assert_int_equal(level_at(&found, x / 1024.0, (row + 1.0) / picture.height), 0);
    }
    assert_int_equal(level_at(&found, 0.6, boat_y + 0.04), UINT8_MAX);
    mask_free(&found.levels);
    bitmap_free(&picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_rope_from_a_boat_stays_still),
        cmocka_unit_test(a_lake_is_found_unmarked),
        cmocka_unit_test(a_meadow_has_water_only_if_it_is_marked),
        cmocka_unit_test(a_swipe_across_one_boat_takes_the_others),
        cmocka_unit_test(boats_stay_still_and_their_images_move),
        cmocka_unit_test(an_image_that_is_swiped_as_land_stays_still),
        cmocka_unit_test(a_striped_hull_is_not_taken_for_an_image),
        cmocka_unit_test(the_edge_and_a_thin_post_hold_at_full_size),
        cmocka_unit_test(the_later_swipe_wins_where_two_cross),
        cmocka_unit_test(a_fall_has_no_horizon),
        cmocka_unit_test(any_picture_has_water_where_it_is_last_marked),
        cmocka_unit_test(a_swipe_outside_and_the_order_of_rows_change_nothing),
        cmocka_unit_test(photos_have_water_only_where_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
