/* A selection finds known outlines through noise and texture, and the boats in a photo. */
#include "common/checks.h"
#include "common/numbers.h"
#include "picture/picture.h"
#include "sim/selection.h"
#include "support/hash.h"
#include "support/random.h"

#include <stdlib.h>

enum {
    WATER = UINT8_MAX,
    ISLAND_RADIUS = 70, /* pixels */
    SEED_RADIUS = 36    /* for cells of several pixels, and a reach past the island */
};

static const extent lake_size = {480, 400};
static const point island = {230, 190};

typedef struct paint {
    uint8_t colour[3];
    int32_t noise; /* levels each way */
} paint;

static const paint blue = {{170, 120, 70}, 8};
static const paint brown = {{30, 70, 140}, 8};

typedef struct sheet {
    ripple_image guide;
    uint8_t *levels;
    size_t count;
} sheet;

static sheet sheet_of(ripple_image guide) {
    const size_t count = (size_t)guide.width * (size_t)guide.height;
    uint8_t *const levels = malloc(count);
    if (!levels) {
        abort();
    }
    return (sheet){guide, memset(levels, WATER, count), count};
}

static void sheet_free(sheet *work) {
    bitmap_free(&work->guide);
    free(work->levels);
}

/* In pixels, and negative on the island. */
static double offshore(int32_t x, int32_t y) {
    return distance_to_line((point){x + 0.5, y + 0.5}, island, island) - ISLAND_RADIUS;
}

static sheet lake_of(extent size, paint water, paint land) {
    problem why;
    ripple_image guide = {0};
    assert_done(bitmap_resize(&guide, size, &why), &why);
    random_source random = {1};
    for (int32_t y = 0; y < size.height; y++) {
        for (int32_t x = 0; x < size.width; x++) {
            const paint here = offshore(x, y) < 0 ? land : water;
            const int32_t noise = random_int(&random, -here.noise, here.noise);
            uint8_t *const pixel = bitmap_at(&guide, x, y);
            for (int32_t c = 0; c < 3; c++) {
                pixel[c] = (uint8_t)clamped(here.colour[c] + noise, 0, UINT8_MAX);
            }
            pixel[3] = UINT8_MAX;
        }
    }
    return sheet_of(guide);
}

static void grow(sheet *work, seed_stroke seed) {
    problem why;
    assert_done(selection_grow(&work->guide, seed, work->levels, &why), &why);
}

static void click_island(sheet *work, bool wet) {
    const point at = {island.x + 25, island.y - 15};
    grow(work, (seed_stroke){at, at, SEED_RADIUS, wet});
}

static uint8_t level_at(const sheet *work, int32_t x, int32_t y) {
    return work->levels[(ptrdiff_t)y * work->guide.width + x];
}

/* Every pixel further than `slack` from the outline is wholly on its own side. */
static void expect_island(const sheet *work, uint8_t inside, double slack) {
    for (int32_t y = 0; y < work->guide.height; y++) {
        for (int32_t x = 0; x < work->guide.width; x++) {
            const double off = offshore(x, y);
            if (fabs(off) > slack && level_at(work, x, y) != (off < 0 ? inside : WATER - inside)) {
                fail_msg("%d, %d is %.1f offshore and has %d", x, y, off, level_at(work, x, y));
            }
        }
    }
}

static void a_click_finds_the_outline_as_land_or_as_water(void **state) {
    (void)state;
    sheet work = lake_of(lake_size, blue, brown);
    click_island(&work, false);
    expect_island(&work, 0, 1);
    memset(work.levels, 0, work.count);
    click_island(&work, true);
    expect_island(&work, WATER, 1);
    sheet_free(&work);
}

static void more_clicks_do_not_creep_outwards(void **state) {
    (void)state;
    sheet work = lake_of(lake_size, blue, brown);
    for (int32_t i = 0; i < 10; i++) {
        click_island(&work, false);
    }
    expect_island(&work, 0, 1);
    sheet_free(&work);
}

static void texture_alone_sets_a_region_apart(void **state) {
    (void)state;
    sheet work = lake_of(lake_size, (paint){{120, 120, 120}, 3}, (paint){{120, 120, 120}, 60});
    click_island(&work, false);
    expect_island(&work, 0, 8);
    sheet_free(&work);
}

static void a_speck_is_taken_and_a_like_thing_apart_is_not(void **state) {
    (void)state;
    sheet work = lake_of(lake_size, blue, brown);
    for (int32_t y = 180; y < 196; y++) {
        for (int32_t x = 0; x < 16; x++) {
            memcpy(bitmap_at(&work.guide, 195 + x, y), blue.colour, sizeof blue.colour);
            memcpy(bitmap_at(&work.guide, 335 + x, y), brown.colour, sizeof brown.colour);
        }
    }
    click_island(&work, false);
    expect_island(&work, 0, 1);
    sheet_free(&work);
}

static void the_reach_is_a_few_radii(void **state) {
    (void)state;
    sheet work = lake_of(lake_size, blue, blue);
    const double radius = 20;
    grow(&work, (seed_stroke){island, island, radius, false});
    for (int32_t y = 0; y < lake_size.height; y++) {
        for (int32_t x = 0; x < lake_size.width; x++) {
            const double radii = (offshore(x, y) + ISLAND_RADIUS) / radius;
            assert_true(radii > 2.5 || level_at(&work, x, y) == 0);
            assert_true(radii < 5.5 || level_at(&work, x, y) == WATER);
        }
    }
    sheet_free(&work);
}

static void no_radius_still_marks_and_a_seed_far_outside_does_not(void **state) {
    (void)state;
    sheet work = lake_of((extent){1, 1}, blue, brown);
    grow(&work, (seed_stroke){{-1e12, 5}, {-100, 1e12}, 1, false});
    assert_int_equal(work.levels[0], WATER);
    grow(&work, (seed_stroke){{0.5, 0.5}, {0.5, 0.5}, 0, false});
    assert_int_equal(work.levels[0], 0);
    sheet_free(&work);
}

static void any_seed_on_any_size_goes_one_way(void **state) {
    (void)state;
    const extent sizes[] = {{1, 1}, {2, 3}, {1, 5000}, {5000, 1}, {97, 89}, {400, 300}};
    const double radii[] = {0, 0.005, 0.04, 0.2, 1};
    random_source random = {2};
    for (size_t s = 0; s < COUNT_OF(sizes); s++) {
        sheet work = lake_of(sizes[s], blue, brown);
        sheet before = lake_of(sizes[s], blue, brown);
        for (size_t i = 0; i < 4 * COUNT_OF(radii); i++) {
            seed_stroke seed = {.wet = i % 2 == 0};
            seed.radius = radii[i / 4] * smaller(sizes[s].width, sizes[s].height);
            seed.from.x = random_real(&random, -0.5, 1.5) * sizes[s].width;
            seed.from.y = random_real(&random, -0.5, 1.5) * sizes[s].height;
            seed.to.x = random_real(&random, -0.5, 1.5) * sizes[s].width;
            seed.to.y = random_real(&random, -0.5, 1.5) * sizes[s].height;
            random_fill(&random, before.levels, before.count);
            memcpy(work.levels, before.levels, work.count);
            grow(&work, seed);
            for (size_t p = 0; p < work.count; p++) {
                const int32_t rise = work.levels[p] - before.levels[p];
                assert_true(seed.wet ? rise >= 0 : rise <= 0);
            }
        }
        sheet_free(&before);
        sheet_free(&work);
    }
}

/* Scenes keep seeds and not levels, so a new hash means that saved shores have changed. */
static void every_machine_gives_the_same_levels(void **state) {
    (void)state;
    sheet work = lake_of(lake_size, (paint){{130, 120, 110}, 30}, (paint){{90, 110, 130}, 60});
    click_island(&work, false);
    grow(&work, (seed_stroke){{20.3, 30.7}, {41.9, 44.1}, 21.5, false});
    assert_int_equal(hash_bytes(HASH_START, work.levels, work.count), UINT64_C(0xEF7C140A7D88C3A5));
    sheet_free(&work);
}

static point in_pixels(const sheet *work, point from, point to, double share) {
    return (point){mixed(from.x, to.x, share) * work->guide.width,
                   mixed(from.y, to.y, share) * work->guide.height};
}

/* At the default radius, in calls about that long. The ends are fractions of the picture. */
static void drag(sheet *work, point from, point to) {
    const double radius = 0.04 * work->guide.height;
    const point start = in_pixels(work, from, to, 0);
    const int32_t calls =
        1 + (int32_t)(distance_to_line(in_pixels(work, from, to, 1), start, start) / radius);
    for (int32_t i = 0; i < calls; i++) {
        grow(work, (seed_stroke){in_pixels(work, from, to, (double)i / calls),
                                 in_pixels(work, from, to, (i + 1.0) / calls), radius, false});
    }
}

static double water_share(const sheet *work, const point corners[2]) {
    const point from = in_pixels(work, corners[0], corners[1], 0);
    const point to = in_pixels(work, corners[0], corners[1], 1);
    double sum = 0;
    double most = 0;
    for (int32_t y = rounded(from.y); y < rounded(to.y); y++) {
        for (int32_t x = rounded(from.x); x < rounded(to.x); x++) {
            sum += level_at(work, x, y);
            most += WATER;
        }
    }
    return sum / most;
}

static void rough_strokes_take_the_boats_and_leave_the_lake(void **state) {
    (void)state;
    const char *const path = SHARED_FOLDER "/photos/boats.jpg";
    if (!picture_format_of(path)) {
        skip_because("there is no ../shared/photos");
    }
    problem why;
    ripple_image photo = {0};
    assert_done(picture_decode(&(resource){.path = (char *)path}, &photo, &why), &why);
    sheet work = sheet_of(photo);
    const point lines[][2] = {
        {{0.01, 0.64}, {0.11, 0.56}}, {{0.06, 0.84}, {0.14, 0.68}},  {{0.14, 0.68}, {0.26, 0.57}},
        {{0.35, 0.55}, {0.39, 0.68}}, {{0.46, 0.53}, {0.56, 0.63}},  {{0.53, 0.52}, {0.7, 0.58}},
        {{0.7, 0.58}, {0.99, 0.52}},  {{0.79, 0.415}, {0.99, 0.41}}, {{0.305, 0.65}, {0.305, 0.73}},
        {{0.02, 0.95}, {0.32, 0.78}}, {{0.32, 0.78}, {0.98, 0.69}},  {{0.98, 0.69}, {0.97, 0.92}},
        {{0.97, 0.92}, {0.2, 0.95}}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        drag(&work, lines[i][0], lines[i][1]);
    }
    const point lake[][2] = {{{0, 0.39}, {0.72, 0.47}},      {{0, 0.47}, {0.21, 0.51}},
                             {{0.17, 0.51}, {0.195, 0.545}}, {{0.41, 0.47}, {0.428, 0.545}},
                             {{0.429, 0.61}, {0.437, 0.66}}, {{0.73, 0.447}, {0.81, 0.46}}};
    const point land[][2] = {{{0.03, 0.78}, {1, 1}},       {{0.12, 0.62}, {0.28, 0.78}},
                             {{0.33, 0.53}, {0.39, 0.78}}, {{0.52, 0.51}, {1, 0.78}},
                             {{0.02, 0.58}, {0.1, 0.63}},  {{0.77, 0.41}, {1, 0.43}}};
    for (size_t i = 0; i < COUNT_OF(lake); i++) {
        assert_near(water_share(&work, lake[i]), 1, 0.02);
    }
    for (size_t i = 0; i < COUNT_OF(land); i++) {
        assert_near(water_share(&work, land[i]), 0, 0.02);
    }
    sheet_free(&work);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_finds_the_outline_as_land_or_as_water),
        cmocka_unit_test(more_clicks_do_not_creep_outwards),
        cmocka_unit_test(texture_alone_sets_a_region_apart),
        cmocka_unit_test(a_speck_is_taken_and_a_like_thing_apart_is_not),
        cmocka_unit_test(the_reach_is_a_few_radii),
        cmocka_unit_test(no_radius_still_marks_and_a_seed_far_outside_does_not),
        cmocka_unit_test(any_seed_on_any_size_goes_one_way),
        cmocka_unit_test(every_machine_gives_the_same_levels),
        cmocka_unit_test(rough_strokes_take_the_boats_and_leave_the_lake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
