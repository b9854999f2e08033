/* The swell: heights against the formula, and normals against finite differences. */
#include "ripple/swell.h"
#include "support/random.h"
#include "support/testing.h"

#include <math.h>

static const double PI = 3.141592653589793;
static const double HEIGHT_TOLERANCE = 3e-7; /* a float's rounding near 2, and a little */

enum {
    POINTS = 2000
};

typedef struct point {
    double x, z, t;
} point;

static point random_point(random_source *random) {
    point at;
    at.x = random_real(random, -6, 6);
    at.z = random_real(random, -6, 6);
    at.t = random_real(random, 0, 3600);
    return at;
}

static ripple_swell *new_swell(ripple_waves kind) {
    ripple_swell *swell = NULL;
    assert_int_equal(ripple_swell_create(kind, &swell), RIPPLE_OK);
    return swell;
}

static double height_at(const ripple_swell *swell, double x, double z, double t) {
    return ripple_swell_sample(swell, x, z, t).height;
}

static double sharpened_sine(double amplitude, double theta, double sharpness) {
    return 2 * amplitude * pow((sin(theta) + 1) / 2, sharpness);
}

static void the_three_uniform_kinds_follow_the_formula(void **state) {
    (void)state;
    random_source random = {12};
    for (ripple_waves kind = 0; kind <= RIPPLE_WAVES_PARALLEL; kind++) {
        ripple_swell *const swell = new_swell(kind);
        for (int32_t i = 0; i < POINTS; i++) {
            const point at = random_point(&random);
            const double d[] = {[RIPPLE_WAVES_CORNER] = hypot(at.x - 6, at.z - 6),
                                [RIPPLE_WAVES_CENTRE] = hypot(at.x, at.z),
                                [RIPPLE_WAVES_PARALLEL] = at.x};
            const double theta = PI / 2 * d[kind] + 100 * PI / 75 * at.t;
            assert_near(height_at(swell, at.x, at.z, at.t),
                        1.15 + 20 * sharpened_sine(0.2 / 20, theta, 3), HEIGHT_TOLERANCE);
        }
        ripple_swell_destroy(swell);
    }
}

/* What a shader would find from the published waves, in double precision. */
static double sum_of_waves(const ripple_swell *swell, double x, double z, double t) {
    const double gust = ripple_swell_gust(swell, t);
    double height = 1.15;
    for (int32_t i = 0; i < 20; i++) {
        const ripple_wave *const wave = ripple_swell_wave(swell, i);
        const double d =
            wave->circular ? hypot(x - wave->x, z - wave->z) : wave->x * x + wave->z * z;
        const double theta = wave->wavenumber * d + wave->speed * t + wave->phase;
        height += sharpened_sine(gust * wave->amplitude, theta, wave->sharpness);
    }
    return height;
}

static void compare_with_differences(const ripple_swell *swell, point at) {
    const double h = 1e-5;
    const double dx =
        sum_of_waves(swell, at.x + h, at.z, at.t) - sum_of_waves(swell, at.x - h, at.z, at.t);
    const double dz =
        sum_of_waves(swell, at.x, at.z + h, at.t) - sum_of_waves(swell, at.x, at.z - h, at.t);
    const double length = hypot(hypot(dx, dz), 2 * h);
    const ripple_sample sample = ripple_swell_sample(swell, at.x, at.z, at.t);
    assert_near(sample.height, sum_of_waves(swell, at.x, at.z, at.t), HEIGHT_TOLERANCE);
    assert_near(sample.normal[0], -dx / length, 1e-6);
    assert_near(sample.normal[1], 2 * h / length, 1e-6);
    assert_near(sample.normal[2], -dz / length, 1e-6);
}

static void heights_sum_the_waves_and_normals_match_finite_differences(void **state) {
    (void)state;
    const double sharpnesses[] = {1, 1.5, 3, 8};
    random_source random = {13};
    for (ripple_waves kind = 0; kind <= RIPPLE_WAVES_BREEZE; kind++) {
        ripple_swell *const swell = new_swell(kind);
        for (size_t k = 0; k < COUNT_OF(sharpnesses); k++) {
            assert_int_equal(ripple_swell_set(swell, RIPPLE_SWELL_SHARPNESS, sharpnesses[k]),
                             RIPPLE_OK);
            assert_near(ripple_swell_wave(swell, 19)->sharpness, sharpnesses[k], 0);
            for (int32_t i = 0; i < POINTS / 4; i++) {
                compare_with_differences(swell, random_point(&random));
            }
        }
        ripple_swell_destroy(swell);
    }
}

static void where_circles_start_the_normal_points_up(void **state) {
    (void)state;
    for (ripple_waves kind = 0; kind <= RIPPLE_WAVES_CENTRE; kind++) {
        ripple_swell *const swell = new_swell(kind);
        const double origin = kind == RIPPLE_WAVES_CORNER ? 6 : 0;
        for (int32_t step = 0; step < 90; step++) {
            const ripple_sample sample = ripple_swell_sample(swell, origin, origin, step / 60.0);
            assert_near(sample.normal[0], 0, 0);
            assert_near(sample.normal[1], 1, 0);
            assert_near(sample.normal[2], 0, 0);
        }
        ripple_swell_destroy(swell);
    }
}

static void uniform_waves_run_from_1_15_to_1_55(void **state) {
    (void)state;
    for (ripple_waves kind = 0; kind <= RIPPLE_WAVES_PARALLEL; kind++) {
        ripple_swell *const swell = new_swell(kind);
        double lowest = INFINITY;
        double highest = -INFINITY;
        for (int32_t millisecond = 0; millisecond < 1500; millisecond++) {
            const double height = height_at(swell, 1.3, -2.1, millisecond / 1000.0);
            lowest = fmin(lowest, height);
            highest = fmax(highest, height);
        }
        assert_near(lowest, 1.15, 1e-5);
        assert_near(highest, 1.55, 1e-5);
        ripple_swell_destroy(swell);
    }
}

static void mixed_waves_all_differ_and_longer_ones_are_faster(void **state) {
    (void)state;
    ripple_swell *const swell = new_swell(RIPPLE_WAVES_MIXED);
    for (int32_t i = 0; i < 20; i++) {
        const ripple_wave *const a = ripple_swell_wave(swell, i);
        assert_false(a->circular);
        assert_near(hypot(a->x, a->z), 1, 1e-12);
        for (int32_t j = 0; j < i; j++) {
            const ripple_wave *const b = ripple_swell_wave(swell, j);
            assert_true(hypot(a->x - b->x, a->z - b->z) > 0.01);
            assert_true(fabs(a->phase - b->phase) > 1e-6);
            const double longer = b->wavenumber - a->wavenumber;
            const double faster = a->speed / a->wavenumber - b->speed / b->wavenumber;
            assert_true(longer * faster > 0);
        }
    }
    ripple_swell_destroy(swell);
}

static void the_height_option_scales_the_waves_above_the_level(void **state) {
    (void)state;
    const double factors[] = {0, 0.5, 2, 1};
    for (ripple_waves kind = 0; kind <= RIPPLE_WAVES_MIXED; kind++) {
        ripple_swell *const swell = new_swell(kind);
        const double rise = height_at(swell, 1, 0.5, 0.25) - 1.15;
        assert_true(rise > 0.01);
        for (size_t i = 0; i < COUNT_OF(factors); i++) {
            assert_int_equal(ripple_swell_set(swell, RIPPLE_SWELL_HEIGHT, factors[i]), RIPPLE_OK);
            assert_near(height_at(swell, 1, 0.5, 0.25), 1.15 + factors[i] * rise, HEIGHT_TOLERANCE);
        }
        ripple_swell_destroy(swell);
    }
}

/* The largest change in height that a wait of `seconds` makes anywhere. */
static double change_after(const ripple_swell *swell, double seconds) {
    random_source random = {14};
    double largest = 0;
    for (int32_t i = 0; i < 200; i++) {
        const point at = random_point(&random);
        const double change =
            height_at(swell, at.x, at.z, at.t + seconds) - height_at(swell, at.x, at.z, at.t);
        assert_true(isfinite(change));
        largest = fmax(largest, fabs(change));
    }
    return largest;
}

static void a_period_makes_the_swell_repeat_and_keep_moving(void **state) {
    (void)state;
    const double periods[] = {0.1, 4, 7.3, 61};
    for (ripple_waves kind = 0; kind <= RIPPLE_WAVES_MIXED; kind++) {
        ripple_swell *const swell = new_swell(kind);
        const double free_speed = ripple_swell_wave(swell, 7)->speed;
        for (size_t i = 0; i < COUNT_OF(periods); i++) {
            assert_true(change_after(swell, periods[i]) > 0.01);
            assert_int_equal(ripple_swell_set(swell, RIPPLE_SWELL_PERIOD, periods[i]), RIPPLE_OK);
            assert_near(change_after(swell, periods[i]), 0, HEIGHT_TOLERANCE);
            assert_true(change_after(swell, 0.05) > 0.01);
            /* It gains or loses less than one cycle in a period. */
            assert_near(ripple_swell_wave(swell, 7)->speed, free_speed, 2 * PI / periods[i]);
            assert_int_equal(ripple_swell_set(swell, RIPPLE_SWELL_PERIOD, 0), RIPPLE_OK);
            assert_near(ripple_swell_wave(swell, 7)->speed, free_speed, 0);
        }
        ripple_swell_destroy(swell);
    }
}

static void only_a_breeze_has_gusts_and_they_stay_below_1(void **state) {
    (void)state;
    for (ripple_waves kind = 0; kind <= RIPPLE_WAVES_BREEZE; kind++) {
        ripple_swell *const swell = new_swell(kind);
        double lowest = INFINITY;
        double highest = -INFINITY;
        for (int32_t second = -300; second < 300; second++) {
            lowest = fmin(lowest, ripple_swell_gust(swell, second));
            highest = fmax(highest, ripple_swell_gust(swell, second));
        }
        assert_near(lowest, kind == RIPPLE_WAVES_BREEZE ? 0.73 : 1,
                    kind == RIPPLE_WAVES_BREEZE ? 0.02 : 0);
        assert_true(highest > 0.99 && highest <= 1);
        ripple_swell_destroy(swell);
    }
}

static void a_period_repeats_a_breeze_and_its_gusts(void **state) {
    (void)state;
    const double periods[] = {0.5, 4, 7.3, 61};
    for (size_t i = 0; i < COUNT_OF(periods); i++) {
        ripple_swell *const swell = new_swell(RIPPLE_WAVES_BREEZE);
        assert_true(change_after(swell, periods[i]) > 0.01);
        assert_int_equal(ripple_swell_set(swell, RIPPLE_SWELL_PERIOD, periods[i]), RIPPLE_OK);
        assert_near(change_after(swell, periods[i]), 0, HEIGHT_TOLERANCE);
        assert_true(change_after(swell, 0.2) > 0.01);
        const double gust = ripple_swell_gust(swell, 1);
        assert_near(ripple_swell_gust(swell, 1 + periods[i]), gust, 1e-9);
        /* A short loop has no room for a gust. */
        assert_int_equal(ripple_swell_gust(swell, 2) != gust, periods[i] > 6);
        ripple_swell_destroy(swell);
    }
}

/* Water rises where a crest is coming, so the sum of rise times fall in space points its way. */
static void crests_travel_with_the_wind(void **state) {
    (void)state;
    random_source random = {17};
    ripple_swell *const swell = new_swell(RIPPLE_WAVES_BREEZE);
    for (int32_t wind = -360; wind <= 360; wind += 75) {
        assert_int_equal(ripple_swell_set(swell, RIPPLE_SWELL_WIND, wind), RIPPLE_OK);
        double x = 0;
        double z = 0;
        for (int32_t i = 0; i < POINTS / 4; i++) {
            const point at = random_point(&random);
            const ripple_sample now = ripple_swell_sample(swell, at.x, at.z, at.t);
            const double rise = height_at(swell, at.x, at.z, at.t + 0.01) - now.height;
            x += rise * now.normal[0];
            z += rise * now.normal[2];
        }
        assert_near(remainder(atan2(x, -z) * 180 / PI - wind, 360), 0, 15);
    }
    ripple_swell_destroy(swell);
}

static void the_scale_enlarges_a_breeze_and_keeps_its_pace(void **state) {
    (void)state;
    ripple_swell *const swell = new_swell(RIPPLE_WAVES_BREEZE);
    const double rise = height_at(swell, 1, 0.5, 7) - 1.15;
    assert_true(rise > 0.01);
    assert_int_equal(ripple_swell_set(swell, RIPPLE_SWELL_SCALE, 3), RIPPLE_OK);
    assert_near(height_at(swell, 3, 1.5, 7), 1.15 + 3 * rise, 3 * HEIGHT_TOLERANCE);
    ripple_swell_destroy(swell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_uniform_kinds_follow_the_formula),
        cmocka_unit_test(heights_sum_the_waves_and_normals_match_finite_differences),
        cmocka_unit_test(where_circles_start_the_normal_points_up),
        cmocka_unit_test(uniform_waves_run_from_1_15_to_1_55),
        cmocka_unit_test(mixed_waves_all_differ_and_longer_ones_are_faster),
        cmocka_unit_test(the_height_option_scales_the_waves_above_the_level),
        cmocka_unit_test(a_period_makes_the_swell_repeat_and_keep_moving),
        cmocka_unit_test(only_a_breeze_has_gusts_and_they_stay_below_1),
        cmocka_unit_test(a_period_repeats_a_breeze_and_its_gusts),
        cmocka_unit_test(crests_travel_with_the_wind),
        cmocka_unit_test(the_scale_enlarges_a_breeze_and_keeps_its_pace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
