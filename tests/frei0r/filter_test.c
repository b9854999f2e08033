/* The filter through the f0r_ functions, as a host calls them. */
#include "support/random.h"
#include "support/testing.h"

#include <frei0r.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 121,
    HEIGHT = 91,
    PIXELS = WIDTH * HEIGHT
};

typedef struct frame {
    uint32_t pixels[PIXELS];
} frame;

static frame picture;

static int make_picture(void **state) {
    (void)state;
    random_source random = {1};
    random_fill(&random, (uint8_t *)picture.pixels, sizeof picture);
    return 0;
}

static int index_of(const char *name) {
    f0r_plugin_info_t plugin;
    f0r_get_plugin_info(&plugin);
    for (int i = 0; i < plugin.num_params; i++) {
        f0r_param_info_t info;
        f0r_get_param_info(&info, i);
        if (strcmp(info.name, name) == 0) {
            return i;
        }
    }
    fail_msg("no parameter is called %s", name);
    return -1;
}

static void set(f0r_instance_t filter, const char *name, double value) {
    f0r_set_param_value(filter, &value, index_of(name));
}

static double get(f0r_instance_t filter, const char *name) {
    double value = NAN;
    f0r_get_param_value(filter, &value, index_of(name));
    return value;
}

static frame at(f0r_instance_t filter, double time) {
    frame out;
    f0r_update(filter, time, picture.pixels, out.pixels);
    return out;
}

/* The first frame of a new filter with one parameter changed. */
static frame fresh(const char *name, double value, double time) {
    f0r_instance_t filter = f0r_construct(WIDTH, HEIGHT);
    set(filter, name, value);
    const frame out = at(filter, time);
    f0r_destruct(filter);
    return out;
}

/* The mean difference of a byte. */
static double distance(frame a, frame b) {
    double sum = 0;
    for (size_t i = 0; i < sizeof a; i++) {
        sum += abs(((const uint8_t *)a.pixels)[i] - ((const uint8_t *)b.pixels)[i]);
    }
    return sum / sizeof a;
}

static void a_seek_gives_the_frame_of_straight_play(void **state) {
    (void)state;
    for (int32_t fade = 0; fade <= 2; fade++) {
        f0r_instance_t played = f0r_construct(WIDTH, HEIGHT);
        set(played, "fade", fade / 2.0);
        for (int32_t i = -20; i <= 180; i++) {
            const frame straight = at(played, i / 3.1);
            if (i % 60 == 0 || i == -10) {
                assert_true(distance(straight, fresh("fade", fade / 2.0, i / 3.1)) == 0);
            }
        }
        assert_true(distance(at(played, 57), fresh("fade", fade / 2.0, 57)) == 0);
        f0r_destruct(played);
    }
}

/* Played from the start, this would take weeks. */
static void it_still_rains_after_a_century(void **state) {
    (void)state;
    assert_true(distance(fresh("rain", 0.5, 3.2e9), fresh("rain", 0, 3.2e9)) > 1);
}

static void a_changed_parameter_leaves_no_trace(void **state) {
    (void)state;
    static const char *const NAMES[] = {"rain", "drop_x",     "drop_y", "drop_time",  "speed",
                                        "fade", "refraction", "tint",   "highlights", "seed"};
    f0r_instance_t filter = f0r_construct(WIDTH, HEIGHT);
    set(filter, "drop_time", 0.01);
    const frame first = at(filter, 1.5);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const double value = get(filter, NAMES[i]);
        set(filter, NAMES[i], 0.8);
        assert_true(distance(at(filter, 1.5), first) > 0);
        set(filter, NAMES[i], value);
        assert_true(distance(at(filter, 1.5), first) == 0);
    }
    f0r_destruct(filter);
}

/* Hosts save parameters by their number. */
static void the_breezes_parameters_come_last(void **state) {
    (void)state;
    static const char *const NAMES[] = {"clock",     "breeze", "wind",
                                        "wave_size", "sun",    "sun_height"};
    const int first = 10;
    for (int i = 0; i < (int)COUNT_OF(NAMES); i++) {
        assert_int_equal(index_of(NAMES[i]), first + i);
    }
}

static void a_breeze_is_off_at_first_and_follows_the_time_alone(void **state) {
    (void)state;
    f0r_instance_t filter = f0r_construct(WIDTH, HEIGHT);
    assert_true(get(filter, "breeze") == 0);
    set(filter, "rain", 0);
    const frame calm = at(filter, 1);
    assert_true(distance(at(filter, 2), calm) == 0);
    set(filter, "breeze", 0.4);
    const frame first = at(filter, 1);
    assert_true(distance(first, calm) > 1);
    assert_true(distance(at(filter, 2), first) > 1);
    assert_true(distance(at(filter, 1), first) == 0);
    set(filter, "breeze", 0);
    assert_true(distance(at(filter, 1), calm) == 0);
    f0r_destruct(filter);
}

static void the_wind_and_the_sun_show_only_in_a_breeze(void **state) {
    (void)state;
    static const char *const NAMES[] = {"wind", "wave_size", "sun", "sun_height"};
    const frame windless = fresh("breeze", 0, 0.5);
    const frame windy = fresh("breeze", 0.4, 0.5);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        f0r_instance_t filter = f0r_construct(WIDTH, HEIGHT);
        set(filter, NAMES[i], 0.8);
        assert_true(distance(at(filter, 0.5), windless) == 0);
        set(filter, "breeze", 0.4);
        assert_true(distance(at(filter, 0.5), windy) > 1);
        f0r_destruct(filter);
    }
}

/* The default epoch is 8 seconds: a drop just before 8 loses its field soonest, at 16. */
static void a_drop_outlives_its_epoch_and_fades_before_its_field_goes(void **state) {
    (void)state;
    const frame calm = fresh("rain", 0, 0);
    f0r_instance_t filter = f0r_construct(WIDTH, HEIGHT);
    set(filter, "rain", 0);
    set(filter, "drop_time", 0.0798);
    assert_true(distance(at(filter, 7.95), calm) == 0);
    assert_true(distance(at(filter, 9), calm) > 1);
    assert_near(distance(at(filter, 15.98), calm), 0, 0.05);
    assert_true(distance(at(filter, 16), calm) == 0);
    f0r_destruct(filter);
}

static void alpha_is_kept_at_any_size_and_in_place(void **state) {
    (void)state;
    static const unsigned SIZES[][2] = {{1, 1}, {8192, 1}, {1, 999}, {3, 2}, {WIDTH, HEIGHT}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const size_t count = (size_t)SIZES[i][0] * SIZES[i][1];
        f0r_instance_t filter = f0r_construct(SIZES[i][0], SIZES[i][1]);
        assert_non_null(filter);
        const frame apart = at(filter, 1);
        uint32_t *const shared = malloc(count * sizeof *shared);
        memcpy(shared, picture.pixels, count * sizeof *shared);
        f0r_update(filter, 1, shared, shared);
        assert_memory_equal(shared, apart.pixels, count * sizeof *shared);
        for (size_t pixel = 0; pixel < count; pixel++) {
            assert_int_equal(((const uint8_t *)&shared[pixel])[3],
                             ((const uint8_t *)&picture.pixels[pixel])[3]);
        }
        free(shared);
        f0r_destruct(filter);
    }
}

static void the_clock_takes_either_unit_or_counts_frames(void **state) {
    (void)state;
    const frame expected = fresh("clock", 0, 2);
    assert_true(distance(fresh("clock", 0.5, 2), expected) == 0);
    assert_true(distance(fresh("clock", 1, 2000), expected) == 0);
    f0r_instance_t filter = f0r_construct(WIDTH, HEIGHT);
    assert_true(distance(at(filter, 1.9), expected) > 0);
    at(filter, NAN);
    at(filter, INFINITY);
    assert_true(distance(at(filter, -3e20), expected) == 0);
    f0r_destruct(filter);
}

static void bad_sizes_are_refused_and_bad_values_tamed(void **state) {
    (void)state;
    assert_null(f0r_construct(0, 8));
    assert_null(f0r_construct(8, 8193));
    f0r_instance_t filter = f0r_construct(WIDTH, HEIGHT);
    set(filter, "speed", INFINITY);
    set(filter, "speed", NAN);
    set(filter, "fade", -3);
    assert_true(get(filter, "speed") == 1);
    assert_true(get(filter, "fade") == 0);
    double untouched = 7;
    f0r_set_param_value(filter, &untouched, -1);
    f0r_get_param_value(filter, &untouched, 99);
    assert_true(untouched == 7);
    f0r_destruct(filter);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seek_gives_the_frame_of_straight_play),
        cmocka_unit_test(it_still_rains_after_a_century),
        cmocka_unit_test(a_changed_parameter_leaves_no_trace),
        cmocka_unit_test(the_breezes_parameters_come_last),
        cmocka_unit_test(a_breeze_is_off_at_first_and_follows_the_time_alone),
        cmocka_unit_test(the_wind_and_the_sun_show_only_in_a_breeze),
        cmocka_unit_test(a_drop_outlives_its_epoch_and_fades_before_its_field_goes),
        cmocka_unit_test(alpha_is_kept_at_any_size_and_in_place),
        cmocka_unit_test(the_clock_takes_either_unit_or_counts_frames),
        cmocka_unit_test(bad_sizes_are_refused_and_bad_values_tamed),
    };
    return cmocka_run_group_tests(tests, make_picture, NULL);
}
