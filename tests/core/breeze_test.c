/* A breeze, on a pond or a lake, gives the same bytes everywhere, at any size and setting, whatever
 * was drawn before. */
#include "breezes.h"
#include "fields.h"
#include "support/simd.h"

#include <stdlib.h>

typedef struct shape {
    int32_t width, height, columns, rows;
} shape;

static const shape SHAPES[] = {
    {1, 1, 1, 1},       {1, 1, 40, 30},    {3, 200, 2, 90},           {200, 3, 90, 2},
    {333, 77, 111, 26}, {65, 33, 65, 33},  {17, 9, 200, 3},           {97, 61, 3, 2},
    {31, 47, 5, 120},   {128, 64, 32, 16}, {2, 3, RIPPLE_MAX_SIDE, 2}};

enum {
    SEEDS = 8 * COUNT_OF(SHAPES)
};

#define PICK(random, choices) (choices)[random_int(random, 0, (int32_t)COUNT_OF(choices) - 1)]

static void run_backwards(void *host, int32_t workers, ripple_task *task, void *frame) {
    (void)host;
    for (int32_t worker = workers - 1; worker >= 0; worker--) {
        task(frame, worker);
    }
}

/* The later seeds are lakes. */
static bool is_lake(uint64_t seed) {
    return seed >= SEEDS / 2;
}

static windy_pond new_noisy_pond(shape size, ripple_simd simd, uint64_t seed) {
    random_source random = {seed};
    const pattern kind = (pattern)random_int(&random, 0, PATTERNS - 1);
    ripple_field *const field = patterned_field(size.columns, size.rows, simd, kind, &random);
    if (seed % 3 != 0) {
        ripple_field_calm(field);
        rain_on(field, 14, &random);
    }
    const ripple_image picture = new_noise(size.width, size.height, 3, &random);
    return is_lake(seed) ? new_lake(field, picture) : new_windy_pond(field, picture);
}

/* Land on the left, then a soft edge. */
static void add_shore(const windy_pond *pond) {
    const int32_t width = pond->picture.width;
    const int32_t count = width * pond->picture.height;
    uint8_t *const mask = malloc((size_t)count);
    assert_non_null(mask);
    for (int32_t i = 0; i < count; i++) {
        const int32_t past = i % width - width / 3;
        mask[i] = (uint8_t)(past < 0 ? 0 : past < 4 ? 50 * (past + 1) : 255);
    }
    assert_int_equal(ripple_water_set_shore(pond->water, mask, width), RIPPLE_OK);
    free(mask);
}

/* Sets every option, often to an end of its range, and returns a time. */
static double pick_weather(windy_pond *pond, uint64_t seed) {
    static const float HORIZONS[] = {-100, -0.7F, 0, 0.3F, 0.5F, 0.5F, 0.93F, 1, 100};
    static const double BREEZES[] = {0.001, 0.4, 1, 1};
    static const double HEIGHTS[] = {0.3, 1, 2};
    static const double SCALES[] = {0.001, 0.3, 1, 1, 1, 4, 1000};
    static const double UNITS[] = {0.01, 5, 32, 32, 32, 1e6};
    static const double TIMES[] = {0, 1.7, -33.3, 86400.1, 1e12, -1e12};
    static const float PERSPECTIVES[] = {0, 0, 0.4F, 0.9F};
    static const float SUN_HEIGHTS[] = {0, 46, 90};
    random_source random = {~seed};
    set_swell(pond->swell, RIPPLE_SWELL_BREEZE, PICK(&random, BREEZES));
    set_swell(pond->swell, RIPPLE_SWELL_HEIGHT, PICK(&random, HEIGHTS));
    set_swell(pond->swell, RIPPLE_SWELL_SCALE, PICK(&random, SCALES));
    set_swell(pond->swell, RIPPLE_SWELL_WIND, random_int(&random, -360, 360));
    const float around = (float)random_int(&random, -360, 360);
    set_sun(pond->water, around, PICK(&random, SUN_HEIGHTS));
    const float refraction = (float)random_int(&random, 0, 2);
    set_strengths(pond->water, refraction, 0.5F, (float)random_int(&random, 1, 2));
    const float perspective = PICK(&random, PERSPECTIVES);
    assert_int_equal(ripple_water_set(pond->water, RIPPLE_WATER_PERSPECTIVE, perspective),
                     RIPPLE_OK);
    pond->cells_per_unit = PICK(&random, UNITS);
    const double seconds = PICK(&random, TIMES);
    const float horizon = PICK(&random, HORIZONS);
    if (pond->is_lake) {
        set_lake(pond->water, horizon, random_int(&random, 0, 1));
    }
    return seconds;
}

static windy_pond pond_of(uint64_t seed, ripple_simd simd, int32_t workers) {
    const windy_pond pond = new_noisy_pond(SHAPES[seed % COUNT_OF(SHAPES)], simd, seed);
    if (seed % 7 < 2) {
        add_shore(&pond);
    }
    assert_int_equal(ripple_water_set_workers(pond.water, workers, run_backwards, NULL), RIPPLE_OK);
    return pond;
}

static uint64_t hash_of(uint64_t seed, ripple_simd simd, int32_t workers) {
    windy_pond pond = pond_of(seed, simd, workers);
    const double seconds = pick_weather(&pond, seed);
    const uint64_t hash = hash_at(&pond, seconds);
    destroy_pond(&pond);
    return hash;
}

static void every_size_and_weather_matches_the_scalar_kernels_on_one_thread(void **state) {
    static const int32_t WORKERS[] = {1, 2, 3, 7};
    static uint64_t expected[SEEDS]; /* kept from set to set */
    const ripple_simd simd = set_or_skip(state);
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        if (!expected[seed]) {
            expected[seed] = hash_of(seed, RIPPLE_SIMD_SCALAR, 1);
        }
        const int32_t workers = WORKERS[seed / COUNT_OF(SHAPES) % COUNT_OF(WORKERS)];
        if (hash_of(seed, simd, workers) != expected[seed]) {
            fail_msg("seed %d differs with %d workers", (int)seed, workers);
        }
    }
}

static void a_breeze_has_its_pinned_hash(void **state) {
    static const int32_t WORKERS[] = {1, 2, 3, 7, RIPPLE_MAX_WORKERS};
    const windy_pond pond = new_noisy_pond((shape){321, 180, 128, 72}, set_or_skip(state), 1);
    for (size_t i = 0; i < COUNT_OF(WORKERS); i++) {
        assert_int_equal(ripple_water_set_workers(pond.water, WORKERS[i], run_backwards, NULL),
                         RIPPLE_OK);
        assert_int_equal(hash_at(&pond, 12.5), UINT64_C(0x88E0205C9209991B));
    }
    destroy_pond(&pond);
}

static void a_frame_keeps_no_trace_of_earlier_weather(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        windy_pond pond = pond_of(seed, RIPPLE_SIMD_AUTO, 2);
        const double earlier = pick_weather(&pond, seed + SEEDS);
        draw_at(&pond, earlier);
        const double seconds = pick_weather(&pond, seed);
        const uint64_t hash = hash_at(&pond, seconds);
        if (hash != hash_of(seed, RIPPLE_SIMD_AUTO, 2) || hash != hash_as_set(&pond)) {
            fail_msg("seed %d depends on the frame before", (int)seed);
        }
        destroy_pond(&pond);
    }
}

static void no_swell_or_no_wind_gives_the_frame_of_before(void **state) {
    const windy_pond pond = new_noisy_pond((shape){203, 90, 100, 45}, set_or_skip(state), 2);
    const uint64_t windless = hash_as_set(&pond);
    const uint64_t windy = hash_at(&pond, 3);
    assert_int_not_equal(windy, windless);
    assert_int_equal(ripple_water_set_swell(pond.water, NULL, 0, 0), RIPPLE_OK);
    assert_int_equal(hash_as_set(&pond), windless);
    assert_int_not_equal(hash_at(&pond, 3.1), windy);
    assert_int_equal(hash_at(&pond, 3), windy);
    set_swell(pond.swell, RIPPLE_SWELL_BREEZE, 0);
    assert_int_equal(hash_at(&pond, 3), windless);
    set_swell(pond.swell, RIPPLE_SWELL_BREEZE, 1);
    set_swell(pond.swell, RIPPLE_SWELL_HEIGHT, 0);
    assert_int_equal(hash_at(&pond, 3), windless);
    destroy_pond(&pond);
}

static void land_stays_exactly_the_picture(void **state) {
    const windy_pond pond = new_noisy_pond((shape){150, 60, 75, 30}, set_or_skip(state), 4);
    add_shore(&pond);
    set_swell(pond.swell, RIPPLE_SWELL_BREEZE, 1);
    const uint64_t windless = hash_as_set(&pond);
    assert_int_not_equal(hash_at(&pond, 5), windless);
    for (int32_t y = 0; y < pond.frame.height; y++) {
        for (int32_t x = 0; x < pond.frame.width / 3; x++) {
            assert_memory_equal(pixel_at(&pond.frame, x, y), pixel_at(&pond.picture, x, y), 3);
        }
    }
    destroy_pond(&pond);
}

/* Water that is known to be still is drawn with less work. A push of nothing ends that knowledge.
 */
static void still_water_is_drawn_as_any_level_water_is(void **state) {
    for (uint64_t seed = 0; seed < SEEDS / 2; seed++) {
        const shape size = SHAPES[seed % COUNT_OF(SHAPES)];
        windy_pond pond = new_noisy_pond(size, set_or_skip(state), seed);
        const double seconds = pick_weather(&pond, seed);
        draw_at(&pond, seconds / 2);
        ripple_field_calm(pond.field);
        for (int32_t step = 0; step < 100; step++) {
            ripple_field_advance(pond.field);
        }
        ripple_water_set_workers(pond.water, 1 + (int32_t)(seed % 4), run_backwards, NULL);
        const uint64_t still = hash_at(&pond, seconds);
        ripple_field_push(pond.field, 0, 0, RIPPLE_MAX_SIDE, 0);
        assert_int_equal(hash_at(&pond, seconds), still);
        destroy_pond(&pond);
    }
}

/* Large enough to be shaded at every other pixel. The gale glints, and the ring has crests. */
static uint64_t hash_of_large(ripple_simd simd, int32_t workers, bool is_gale) {
    const windy_pond pond = new_noisy_pond((shape){907, 901, 200, 200}, simd, 5);
    ripple_field_calm(pond.field);
    ripple_water_set_workers(pond.water, workers, run_backwards, NULL);
    if (is_gale) {
        set_swell(pond.swell, RIPPLE_SWELL_BREEZE, 1);
        set_swell(pond.swell, RIPPLE_SWELL_HEIGHT, 2);
        set_swell(pond.swell, RIPPLE_SWELL_WIND, 155);
    } else {
        ripple_field_push(pond.field, 60, 120, 4, 60);
    }
    const uint64_t hash = hash_at(&pond, 7);
    destroy_pond(&pond);
    return hash;
}

/* The vector kernels leave crests and glints out of rows that have none. The scalar ones never do.
 */
static void gentle_rows_match_the_scalar_kernels(void **state) {
    static uint64_t expected[2]; /* kept from set to set */
    const ripple_simd simd = set_or_skip(state);
    for (int32_t is_gale = 0; is_gale < 2; is_gale++) {
        if (!expected[is_gale]) {
            expected[is_gale] = hash_of_large(RIPPLE_SIMD_SCALAR, 1, is_gale);
        }
        assert_int_equal(hash_of_large(simd, 3, is_gale), expected[is_gale]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_EVERY_SET(every_size_and_weather_matches_the_scalar_kernels_on_one_thread),
        ON_EVERY_SET(a_breeze_has_its_pinned_hash),
        cmocka_unit_test(a_frame_keeps_no_trace_of_earlier_weather),
        ON_EVERY_SET(no_swell_or_no_wind_gives_the_frame_of_before),
        ON_EVERY_SET(still_water_is_drawn_as_any_level_water_is),
        ON_EVERY_SET(gentle_rows_match_the_scalar_kernels),
        ON_EVERY_SET(land_stays_exactly_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
