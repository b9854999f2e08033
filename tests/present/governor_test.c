/* The governor, fed with the frame times of imagined machines and displays. */
#include "present/governor.h"
#include "support/random.h"
#include "support/testing.h"

#include <math.h>

static const extent FULL = {1920, 1080};

typedef struct machine {
    double full_seconds; /* to draw at full size; a tenth of it does not shrink with the size */
    double hertz;
    bool waits_for_display;
} machine;

static double frame_seconds(machine host, const governor *pace, double noise) {
    const extent size = governor_size(pace, FULL);
    const double area = (double)size.width * size.height / FULL.width / FULL.height;
    const double drawing = host.full_seconds * (0.1 + 0.9 * area) * noise;
    return host.waits_for_display ? ceil(drawing * host.hertz) / host.hertz : drawing;
}

typedef struct record {
    int32_t changes;
    double seconds;
} record;

static record play(governor *pace, machine host, int32_t frames) {
    random_source random = {1};
    record seen = {0, 0};
    for (int32_t frame = 0; frame < frames; frame++) {
        const extent before = governor_size(pace, FULL);
        const double seconds = frame_seconds(host, pace, random_real(&random, 0.97, 1.03));
        governor_note(pace, seconds, host.hertz);
        seen.changes += !same_extent(before, governor_size(pace, FULL));
        seen.seconds += seconds;
    }
    return seen;
}

static void a_fast_machine_keeps_every_pixel_on_any_display(void **state) {
    (void)state;
    const double displays[] = {24, 30, 60, 144};
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        governor pace = {0};
        assert_int_equal(play(&pace, (machine){0.004, displays[i], true}, 500).changes, 0);
        assert_true(same_extent(governor_size(&pace, FULL), FULL));
    }
}

static void a_stall_now_and_then_changes_nothing(void **state) {
    (void)state;
    governor pace = {0};
    for (int32_t frame = 0; frame < 200; frame++) {
        governor_note(&pace, frame % 5 ? 0.02 : 2, 60);
        assert_true(same_extent(governor_size(&pace, FULL), FULL));
    }
}

static void a_slow_machine_gets_30_frames_a_second_and_not_many_more(void **state) {
    (void)state;
    const machine slow = {0.12, 60, false};
    governor pace = {0};
    play(&pace, slow, 40);
    assert_near(1 / frame_seconds(slow, &pace, 1), 35, 6.2);
    const extent size = governor_size(&pace, FULL);
    assert_near(aspect_of(size), aspect_of(FULL), 0.005);
}

static void the_resolution_comes_back_when_the_load_goes(void **state) {
    (void)state;
    const double displays[] = {24, 30, 50, 60, 144};
    for (size_t i = 0; i < COUNT_OF(displays); i++) {
        governor pace = {0};
        play(&pace, (machine){0.15, displays[i], true}, 100);
        assert_true(governor_size(&pace, FULL).width < FULL.width * 2 / 3);
        play(&pace, (machine){0.004, displays[i], true}, 600);
        assert_true(same_extent(governor_size(&pace, FULL), FULL));
    }
}

/* A slow display hides whether the next size would be too slow, so it is tried now and then. */
static void a_steady_load_does_not_make_it_oscillate(void **state) {
    (void)state;
    const double displays[] = {30, 50, 60, 75, 144};
    for (size_t i = 0; i < 2 * COUNT_OF(displays); i++) {
        for (int32_t milliseconds = 10; milliseconds <= 100; milliseconds++) {
            const machine host = {milliseconds / 1e3, displays[i / 2], i % 2};
            governor pace = {0};
            play(&pace, host, 60 * 30);
            const record five_minutes = play(&pace, host, 5 * 60 * 30);
            const int32_t tries = host.hertz <= 50 ? 5 : 0;
            assert_in_range(five_minutes.changes, 0, 2 * tries + 1);
            assert_true(five_minutes.seconds < 1.06 * 5 * 60);
        }
    }
}

static void a_hopeless_machine_still_gets_a_picture(void **state) {
    (void)state;
    governor pace = {0};
    play(&pace, (machine){30, 60, false}, 200);
    assert_in_range(governor_size(&pace, FULL).width, FULL.width / 4, FULL.width / 2);
    assert_true(same_extent(governor_size(&pace, (extent){1, 1}), (extent){1, 1}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_machine_keeps_every_pixel_on_any_display),
        cmocka_unit_test(a_stall_now_and_then_changes_nothing),
        cmocka_unit_test(a_slow_machine_gets_30_frames_a_second_and_not_many_more),
        cmocka_unit_test(the_resolution_comes_back_when_the_load_goes),
        cmocka_unit_test(a_steady_load_does_not_make_it_oscillate),
        cmocka_unit_test(a_hopeless_machine_still_gets_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
