/* The breeze in a window: how often it is drawn, how it dies down, and the moods. */
#include "driver.h"
#include "sim/worlds.h"

#define SUMMER_POOL form_word(&SETTINGS[SETTING_SCENE].form, "pool")
#define SMALL "--size=96x64 --detail=32 --drop=-1,-1 "

/* Sleeps and wakes as the window asks. Returns how many frames it drew. */
static int64_t leave_alone(rig *user, double seconds) {
    const int64_t before = user->under_test.pacing.frames;
    const double end = user->now + seconds;
    while (user->now < end) {
        const double wake = tick(user);
        user->now = fmin(fmax(wake, user->now + 0.001), end);
    }
    return user->under_test.pacing.frames - before;
}

static bool is_asleep(rig *user) {
    finish_jobs(user);
    return window_tick(&user->under_test, user->now) == INFINITY;
}

static void the_breeze_alone_gets_thirty_frames_a_second_and_a_ring_gets_more(void **state) {
    (void)state;
    rig *const user = rig_open(SMALL);
    leave_alone(user, 20); /* for the hints to go */
    assert_in_range(leave_alone(user, 4), 118, 122);
    drag(user, 10, 10, 30, 20);
    assert_in_range(leave_alone(user, 1), 58, 66);
    rig_close(user);
}

static void the_breeze_dies_after_two_minutes_and_input_brings_it_back(void **state) {
    (void)state;
    rig *const calm = rig_open(SMALL "--breeze=0");
    const uint64_t bed = frame_hash(calm);
    rig_close(calm);
    rig *const user = rig_open(SMALL);
    const double usual = world_full_wind(user->sim);
    leave_alone(user, 119);
    assert_true(usual > 0);
    assert_near(world_breeze(user->sim), usual, 0);
    leave_alone(user, 3.5);
    assert_near(world_breeze(user->sim), usual / 2, usual / 10);
    leave_alone(user, 10);
    assert_true(is_asleep(user));
    assert_int_equal(frame_hash(user), bed);
    assert_int_equal(leave_alone(user, 1000), 0);
    motion(user, 0, 5, 5);
    leave_alone(user, 1);
    assert_near(world_breeze(user->sim), usual, 0);
    assert_int_not_equal(frame_hash(user), bed);
    rig_close(user);
}

static void the_breeze_stays_under_rain_and_in_the_screensaver(void **state) {
    (void)state;
    static const char *const WATCHED[] = {SMALL "--rain=1 --fps=2",
                                          SMALL "--screensaver --rain=0 --fps=2"};
    for (size_t i = 0; i < COUNT_OF(WATCHED); i++) {
        rig *const user = rig_open(WATCHED[i]);
        leave_alone(user, 130);
        assert_near(world_breeze(user->sim), 0.4, 0);
        rig_close(user);
    }
}

static void work_that_is_left_in_a_lull_comes_back_with_its_breeze(void **state) {
    (void)state;
    rig *user = rig_open(SMALL "--fps=2");
    choose(user, SETTING_BREEZE, 0.8);
    leave_alone(user, 140);
    assert_near(world_breeze(user->sim), 0, 0);
    rig_close(user);
    user = rig_open("");
    assert_near(world_breeze(user->sim), 0.8, 0);
    rig_close(user);
}

static void the_pool_has_the_waves_of_the_pond(void **state) {
    (void)state;
    world flat = world_of("breeze=0.6 wind=200 wave-size=1.5", 1.5);
    world deep = world_of("breeze=0.6 wind=200 wave-size=1.5 mode=3d", 1.5);
    for (int32_t i = 0; i < 20; i++) {
        const ripple_sample seen = ripple_swell_sample(flat.breeze, 0.1 * i, -0.2 * i, i);
        assert_true(seen.normal[1] < 1);
        assert_near(ripple_swell_sample(deep.swell, 0.1 * i, -0.2 * i, i).height, seen.height, 0);
    }
    world_close(&flat);
    world_close(&deep);
}

static void a_mood_leaves_the_users_picture_and_can_be_undone(void **state) {
    (void)state;
    put_picture("photo.bmp", (extent){96, 64}, 1);
    rig *const user = rig_open(SMALL "photo.bmp");
    const double usual = world_full_wind(user->sim);
    run_command(user, COMMAND_SCENE, SUMMER_POOL);
    assert_non_null(user->playing->shown.file);
    assert_true(world_full_wind(user->sim) > usual && world_tint(user->sim) == 0);
    press_with(user, SDLK_z, KMOD_LCTRL);
    assert_near(world_full_wind(user->sim), usual, 0);
    rig_close(user);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        scratch_test(the_breeze_alone_gets_thirty_frames_a_second_and_a_ring_gets_more),
        scratch_test(the_breeze_dies_after_two_minutes_and_input_brings_it_back),
        scratch_test(the_breeze_stays_under_rain_and_in_the_screensaver),
        scratch_test(work_that_is_left_in_a_lull_comes_back_with_its_breeze),
        cmocka_unit_test(the_pool_has_the_waves_of_the_pond),
        scratch_test(a_mood_leaves_the_users_picture_and_can_be_undone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
