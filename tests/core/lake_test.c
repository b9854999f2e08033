/* The lake against rays traced in floating point, and what it promises to leave alone. */
#include "breezes.h"
#include "fields.h"
#include "support/simd.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 800,
    HEIGHT = 500,
    LINE = 250,
    COLUMNS = 1200,
    ROWS = 840,
    FOCAL = WIDTH * ROWS / COLUMNS /* pixels */
};

static const double TAU = 6.283185307179586;
/* Cells. The field's far edge is nine times as far off as the picture's bottom. */
static const double EYE = ROWS / 9.0 * (HEIGHT - LINE) / FOCAL;

/* x is to the right, y up, and z away from the eye. */
typedef struct ray {
    double x, y, z;
} ray;

static ray through_pixel(double x, double y) {
    return (ray){x - WIDTH / 2.0, LINE - y, FOCAL};
}

static ray on_water(ray from_eye) {
    const double length = -EYE / from_eye.y;
    return (ray){from_eye.x * length, 0, from_eye.z * length};
}

static windy_pond lake_over(ripple_image picture) {
    return new_lake(still_field(COLUMNS, ROWS, RIPPLE_SIMD_AUTO), picture);
}

static void splash_at(const windy_pond *lake, double x, double y, int32_t steps) {
    x /= WIDTH;
    y /= HEIGHT;
    ripple_lake_point(0.5, &x, &y);
    ripple_field_splash(lake->field, (float)(x * COLUMNS), (float)(y * ROWS), 4, 1);
    for (int32_t step = 0; step < steps; step++) {
        ripple_field_advance(lake->field);
    }
}

static void a_point_lies_where_its_ray_meets_the_water(void **state) {
    (void)state;
    random_source random = {1};
    for (int32_t i = 0; i < 200; i++) {
        const double x = random_real(&random, 0, WIDTH);
        const double y = random_real(&random, LINE + (HEIGHT - LINE) / 3.0, HEIGHT);
        const ray met = on_water(through_pixel(x, y));
        double across = x / WIDTH;
        double down = y / HEIGHT;
        ripple_lake_point(0.5, &across, &down);
        assert_near(across * COLUMNS, COLUMNS / 2.0 + met.x, 1e-6);
        assert_near(down * ROWS, ROWS - met.z, 1e-6);
    }
}

static void the_field_reaches_the_waterline_without_a_fold(void **state) {
    (void)state;
    double last = -1;
    for (int32_t y = LINE; y <= HEIGHT; y++) {
        double down = (double)y / HEIGHT;
        ripple_lake_point(0.5, &(double){0}, &down);
        assert_true(y == LINE ? down == 0 : down > last);
        last = down;
    }
}

/* The furthest from a place, in cells on the water, that any pixel has changed. */
static void measure_ring(const windy_pond *lake, ray centre, double furthest[2]) {
    for (int32_t i = LINE * WIDTH; i < HEIGHT * WIDTH; i++) {
        const int32_t y = i / WIDTH;
        if (abs(pixel_at(&lake->frame, i % WIDTH, y)[1] - GREY) > 2) {
            const ray met = on_water(through_pixel(i % WIDTH + 0.5, y + 0.5));
            double *const side = &furthest[met.z > centre.z];
            *side = fmax(*side, hypot(met.x - centre.x, met.z - centre.z));
        }
    }
}

static void a_ring_is_a_circle_of_one_size_on_the_water_at_any_distance(void **state) {
    (void)state;
    static const double PLACES[][2] = {{400, 430}, {150, 400}, {650, 370}, {300, 345}};
    const int32_t steps = 36;
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        const windy_pond lake = lake_over(new_grey(WIDTH, HEIGHT, GREY));
        splash_at(&lake, PLACES[i][0], PLACES[i][1], steps);
        hash_as_set(&lake);
        double furthest[2] = {0};
        measure_ring(&lake, on_water(through_pixel(PLACES[i][0], PLACES[i][1])), furthest);
        /* A wave moves 0.7 cells a step, from the splash's rim. */
        assert_near(furthest[0], 0.707 * steps + 4, 3);
        assert_near(furthest[1], 0.707 * steps + 4, 3);
        destroy_pond(&lake);
    }
}

static void a_splash_shows_under_its_point_up_to_the_waterline(void **state) {
    (void)state;
    for (int32_t below = 4; below < HEIGHT - LINE; below *= 2) {
        const windy_pond lake = lake_over(new_grey(WIDTH, HEIGHT, GREY));
        splash_at(&lake, 170, LINE + below, 24);
        hash_as_set(&lake);
        double sums[3] = {0};
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
            const int32_t y = i / WIDTH;
            const int32_t change = abs(pixel_at(&lake.frame, i % WIDTH, y)[1] - GREY);
            sums[0] += change;
            sums[1] += change * (i % WIDTH + 0.5);
            sums[2] += change * (y + 0.5);
        }
        assert_true(sums[0] > 100);
        assert_near(sums[1] / sums[0], 170, 2 + below / 20.0);
        assert_near(sums[2] / sums[0], LINE + below, 2 + below / 20.0);
        destroy_pond(&lake);
    }
}

/* The swell's normal at time 0, with the octaves that docs/methods/lake.md gives. */
static ray normal_at(const windy_pond *lake, ray at) {
    ray normal = {0, 1, 0};
    for (int32_t i = 0; i < 3 * RIPPLE_SWELL_WAVES; i++) {
        const int32_t octave = i / RIPPLE_SWELL_WAVES;
        const ripple_wave *const wave = ripple_swell_wave(lake->swell, i % RIPPLE_SWELL_WAVES);
        const ripple_wave *const aimed =
            ripple_swell_wave(lake->swell, (i + 7 * octave) % RIPPLE_SWELL_WAVES);
        const double wavenumber = wave->wavenumber / lake->cells_per_unit / 0.44 / pow(3.6, octave);
        const double theta =
            wavenumber * (aimed->x * at.x - aimed->z * at.z) + wave->phase * (1 + octave);
        const double slope = wave->amplitude * wave->wavenumber * 0.18 * pow(0.82, octave) *
                             ripple_swell_gust(lake->swell, 0) * pow(cos(theta / 2), 4) *
                             sin(theta) / (TAU / 2 * 0.165);
        normal.x += slope * aimed->x;
        normal.z -= slope * aimed->z;
    }
    return normal;
}

static ray mirrored_in(ray normal, ray from_eye) {
    const double along = 2 *
                         (from_eye.x * normal.x + from_eye.y * normal.y + from_eye.z * normal.z) /
                         (normal.x * normal.x + normal.y * normal.y + normal.z * normal.z);
    return (ray){from_eye.x - along * normal.x, from_eye.y - along * normal.y,
                 from_eye.z - along * normal.z};
}

static void the_swell_moves_the_reflection_as_a_traced_ray_does(void **state) {
    (void)state;
    const ripple_image ramp = new_grey(WIDTH, HEIGHT, 0);
    for (int32_t y = LINE; y < HEIGHT; y++) {
        memset(pixel_at(&ramp, 0, y), y - LINE, (size_t)WIDTH * 4);
    }
    const windy_pond lake = lake_over(ramp);
    set_strengths(lake.water, 1 / 0.6F, 0, 0); /* the whole swing, and no shading */
    draw_at(&lake, 0);
    double sums[3] = {0}; /* drawn squared, traced squared, and their product */
    for (int32_t i = 0; i < 60 * WIDTH; i += 7) {
        const int32_t y = LINE + 150 + i / WIDTH;
        const double below = y + 0.5 - LINE;
        const ray from_eye = through_pixel(i % WIDTH + 0.5, y + 0.5);
        const ray out = mirrored_in(normal_at(&lake, on_water(from_eye)), from_eye);
        const double traced = (FOCAL * out.y / out.z - below) * below / (below + 0.034 * FOCAL);
        const double drawn = pixel_at(&lake.frame, i % WIDTH, y)[1] - (y - LINE);
        sums[0] += drawn * drawn;
        sums[1] += traced * traced;
        sums[2] += drawn * traced;
    }
    assert_true(sums[2] / sqrt(sums[0] * sums[1]) > 0.99);
    assert_near(sums[2] / sums[1], 1, 0.12);
    destroy_pond(&lake);
}

static void waves_shrink_to_nothing_at_the_waterline_and_never_sparkle(void **state) {
    (void)state;
    const windy_pond lake = lake_over(new_grey(WIDTH, HEIGHT, GREY));
    set_swell(lake.swell, RIPPLE_SWELL_BREEZE, 1);
    draw_at(&lake, 2);
    double change = 0;
    double zigzag = 0; /* what alternates from row to row: in noise, 0.56 of the change */
    for (int32_t i = LINE * WIDTH; i < (LINE + 70) * WIDTH; i++) {
        const uint8_t *const level = pixel_at(&lake.frame, i % WIDTH, i / WIDTH) + 1;
        const ptrdiff_t down = lake.frame.pitch;
        assert_true(i / WIDTH > LINE + 3 || abs(*level - GREY) <= 1);
        change += abs(*level - GREY);
        zigzag += abs(level[-down] - 3 * *level + 3 * level[down] - level[2 * down]) / 8.0;
    }
    assert_true(change > 2 * 70 * WIDTH);
    assert_true(zigzag < 0.3 * change);
    destroy_pond(&lake);
}

/* Blocks of all sizes, down to a reed. Land is red, and water has no red at all. */
static uint8_t *add_land(const windy_pond *lake, random_source *random) {
    uint8_t *const mask = malloc((size_t)WIDTH * HEIGHT);
    assert_non_null(mask);
    memset(mask, UINT8_MAX, (size_t)WIDTH * HEIGHT);
    for (int32_t block = 0; block < 30; block++) {
        const int32_t width = block % 3 ? random_int(random, 1, 90) : 1;
        const int32_t left = random_int(random, 0, WIDTH - width);
        const int32_t top = block < 2 ? 0 : random_int(random, LINE - 20, HEIGHT);
        const int32_t bottom = block < 4 ? HEIGHT : top + random_int(random, 1, 80);
        for (int32_t y = top; y < bottom && y < HEIGHT; y++) {
            memset(mask + (ptrdiff_t)y * WIDTH + left, 0, (size_t)width);
        }
    }
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        pixel_at(&lake->picture, i % WIDTH, i / WIDTH)[2] = mask[i] && i / WIDTH >= LINE ? 0 : 255;
    }
    assert_int_equal(ripple_water_set_picture(lake->water, &lake->picture), RIPPLE_OK);
    assert_int_equal(ripple_water_set_shore(lake->water, mask, WIDTH), RIPPLE_OK);
    return mask;
}

static bool is_picture(const windy_pond *lake, int32_t i) {
    return memcmp(pixel_at(&lake->frame, i % WIDTH, i / WIDTH),
                  pixel_at(&lake->picture, i % WIDTH, i / WIDTH), 3) == 0;
}

static void land_and_sky_stay_exact_and_are_never_smeared_into_the_water(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        random_source random = {seed};
        const windy_pond lake = lake_over(new_noise(WIDTH, HEIGHT, 0, &random));
        uint8_t *const mask = add_land(&lake, &random);
        hash_as_set(&lake);
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
            assert_true(is_picture(&lake, i)); /* with no wind or ripples */
        }
        set_strengths(lake.water, 2, 0, 2);
        set_swell(lake.swell, RIPPLE_SWELL_BREEZE, 1);
        for (int32_t drop = 0; drop < 30; drop++) {
            splash_at(&lake, random_int(&random, 0, WIDTH), LINE + 8 * drop, 1);
        }
        draw_at(&lake, (double)seed);
        int32_t stirred = 0;
        for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
            const bool is_water = mask[i] && i / WIDTH >= LINE;
            assert_true(is_water ? pixel_at(&lake.frame, i % WIDTH, i / WIDTH)[2] == 0
                                 : is_picture(&lake, i));
            stirred += !is_picture(&lake, i);
        }
        assert_true(stirred > WIDTH * HEIGHT / 8);
        free(mask);
        destroy_pond(&lake);
    }
}

static void a_flood_mirrors_by_fresnels_law_over_the_waters_own_colour(void **state) {
    (void)state;
    static const double BODY[3] = {0.15, 0.13, 0.05};
    const ripple_image stripes = new_grey(WIDTH, HEIGHT, 0);
    for (int32_t y = 0; y < LINE; y += 2) {
        memset(pixel_at(&stripes, 0, y), 200, (size_t)WIDTH * 4);
    }
    const windy_pond lake = lake_over(stripes);
    set_lake(lake.water, 0.5F, true);
    hash_as_set(&lake);
    for (int32_t below = 0; below < LINE; below++) {
        const double share = 0.26 + 0.74 * pow(1 - (below + 0.5) / FOCAL, 5);
        const double above = pixel_at(&stripes, 0, LINE - 1 - below)[0];
        for (int32_t c = 0; c < 3; c++) {
            assert_near(pixel_at(&lake.frame, 77, LINE + below)[c],
                        sqrt(share * above * above + (1 - share) * BODY[c] * 200 * 200 / 2), 3);
        }
    }
    destroy_pond(&lake);
}

static void where_the_mirror_runs_out_the_top_row_is_not_stretched(void **state) {
    (void)state;
    const ripple_image picture = new_grey(WIDTH, HEIGHT, GREY);
    memset(picture.pixels, UINT8_MAX, (size_t)WIDTH * 2); /* half of the top row */
    const windy_pond lake = lake_over(picture);
    set_lake(lake.water, 0.2F, true);
    hash_as_set(&lake);
    for (int32_t y = HEIGHT * 2 / 5 + 10; y < HEIGHT; y++) {
        assert_near(pixel_at(&lake.frame, 9, y)[1], pixel_at(&lake.frame, WIDTH - 9, y)[1], 1);
    }
    destroy_pond(&lake);
}

static void a_lake_repeats_with_its_swell_and_has_its_pinned_hash(void **state) {
    const ripple_simd simd = set_or_skip(state);
    random_source random = {1};
    const windy_pond lake = new_lake(still_field(300, 210, simd), new_noise(321, 180, 0, &random));
    rain_on(lake.field, 14, &random);
    set_swell(lake.swell, RIPPLE_SWELL_PERIOD, 4);
    const uint64_t first = hash_at(&lake, 0.25);
    assert_int_equal(hash_at(&lake, 4.25), first);
    assert_int_not_equal(hash_at(&lake, 2.25), first);
    assert_int_equal(first, UINT64_C(0x8417C3DA6488274A));
    destroy_pond(&lake);
}

static void only_a_lake_takes_a_horizon(void **state) {
    (void)state;
    const windy_pond pond = new_grey_pond(8, 8, 2);
    const windy_pond lake = lake_over(new_grey(8, 8, GREY));
    assert_int_equal(ripple_water_set(pond.water, RIPPLE_WATER_HORIZON, 0.5F), RIPPLE_BAD_ARGUMENT);
    assert_int_equal(ripple_water_set(lake.water, RIPPLE_WATER_HORIZON, NAN), RIPPLE_BAD_ARGUMENT);
    assert_int_equal(ripple_water_set(lake.water, RIPPLE_WATER_FLOOD, 0.5F), RIPPLE_BAD_ARGUMENT);
    destroy_pond(&pond);
    destroy_pond(&lake);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_lies_where_its_ray_meets_the_water),
        cmocka_unit_test(the_field_reaches_the_waterline_without_a_fold),
        cmocka_unit_test(a_ring_is_a_circle_of_one_size_on_the_water_at_any_distance),
        cmocka_unit_test(a_splash_shows_under_its_point_up_to_the_waterline),
        cmocka_unit_test(the_swell_moves_the_reflection_as_a_traced_ray_does),
        cmocka_unit_test(waves_shrink_to_nothing_at_the_waterline_and_never_sparkle),
        cmocka_unit_test(land_and_sky_stay_exact_and_are_never_smeared_into_the_water),
        cmocka_unit_test(a_flood_mirrors_by_fresnels_law_over_the_waters_own_colour),
        cmocka_unit_test(where_the_mirror_runs_out_the_top_row_is_not_stretched),
        ON_EVERY_SET(a_lake_repeats_with_its_swell_and_has_its_pinned_hash),
        cmocka_unit_test(only_a_lake_takes_a_horizon)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
