/* The window's clock, fed made-up readings: one speed at any refresh rate, and no catching up. */
#include "common/checks.h"
#include "sim/timeline.h"
#include "support/random.h"
#include "worlds.h"

static const double SWITCHED_ON = 86400.5; /* seconds before the first reading */

static void show_frame(world *sim, play_clock *clock, double seconds) {
    timeline none = {0};
    problem why;
    assert_done(world_advance(sim, &none, clock_read(clock, SWITCHED_ON + seconds), &why), &why);
}

static void every_refresh_rate_takes_the_same_steps(void **state) {
    (void)state;
    const char *const scenes[] = {"look=classic rain=20", "look=water rain=20"};
    const int32_t rates[] = {30, 60, 144, 240};
    for (size_t scene = 0; scene < COUNT_OF(scenes); scene++) {
        world expected = world_of(scenes[scene], 1);
        run_steps(&expected, 120);
        for (size_t i = 0; i < COUNT_OF(rates); i++) {
            world sim = world_of(scenes[scene], 1);
            play_clock clock = {0};
            for (int32_t frame = 0; frame <= 2 * rates[i]; frame++) {
                show_frame(&sim, &clock, (double)frame / rates[i]);
            }
            assert_int_equal(sim.step, 120);
            assert_same_heights(&sim, &expected);
            world_close(&sim);
        }
        world_close(&expected);
    }
}

static void uneven_frames_do_not_drift(void **state) {
    (void)state;
    random_source random = {1};
    play_clock clock = {0};
    double seconds = 0;
    for (int32_t frame = 0; frame < 100000; frame++) {
        assert_near((double)clock_read(&clock, SWITCHED_ON + seconds), seconds * TICKS_PER_SECOND,
                    1);
        seconds += random_real(&random, 0, 0.1);
    }
}

static void a_stall_is_followed_by_no_burst(void **state) {
    (void)state;
    const double stalls[] = {0.5, 3, 36000};
    for (size_t i = 0; i < COUNT_OF(stalls); i++) {
        world sim = world_of("look=classic", 1);
        play_clock clock = {0};
        show_frame(&sim, &clock, 0);
        show_frame(&sim, &clock, 0.1);
        assert_int_equal(sim.step, 6);
        show_frame(&sim, &clock, 0.1 + stalls[i]);
        assert_int_equal(sim.step, 7);
        show_frame(&sim, &clock, 0.2 + stalls[i]);
        assert_int_equal(sim.step, 13);
        world_close(&sim);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_refresh_rate_takes_the_same_steps),
        cmocka_unit_test(uneven_frames_do_not_drift),
        cmocka_unit_test(a_stall_is_followed_by_no_burst),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
