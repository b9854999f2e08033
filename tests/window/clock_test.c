/* The sun that follows the clock. The local time is set by way of the time zone. */
#include "common/numbers.h"
#include "common/text.h"
#include "driver.h"
#include "edit/export_options.h"

#include <stdlib.h>
#include <time.h>

#define SMALL "--size=96x64 --detail=32 --drop=-1,-1 --breeze=0 "

static const double NEAR_HOURS = 0.02; /* the real clock runs on during a test */

static void set_local_hour(double hour) {
    const int32_t day = 24 * 3600;
    const int32_t behind = ((int32_t)(time(NULL) % day) - rounded(hour * 3600) + day) % day;
    char *const zone =
        text_printed("AAA%d:%02d:%02d", behind / 3600, behind / 60 % 60, behind % 60);
    assert_int_equal(setenv("TZ", zone, 1), 0);
    free(zone);
}

static void the_day_is_smooth_and_as_the_manual_says(void **state) {
    (void)state;
    settings all = settings_defaults();
    assert_true(settings_parse(&all, SETTING_SUN, "clock", &(problem){""}));
    for (int32_t minute = 0; minute <= 24 * 60; minute++) {
        all.hour = minute / 60.0;
        const double angle = radians(15 * (all.hour - 13));
        const bearing sun = settings_sun(&all);
        assert_near(sun.up, fmax(12 + 38 * cos(angle) + 6 * cos(2 * angle), -12), 1e-4);
        assert_near(sun.around, 32 * sin(angle) + (cos(angle) > 0 ? 20 + 20 * cos(2 * angle) : 0),
                    1e-4);
        assert_int_equal(sun.up > 0, minute > 6 * 60 + 21 && minute < 19 * 60 + 39);
    }
    assert_true(settings_parse(&all, SETTING_SUN, "-1,20", &(problem){""}));
    assert_near(settings_sun(&all).around, -1, 0);
}

static void a_sleeping_window_follows_seldom_and_changes_no_work(void **state) {
    (void)state;
    set_local_hour(12);
    rig *const user = rig_open(SMALL "--sun=clock");
    for (int32_t i = 0; i < 30; i++) { /* for the hints to go */
        user->now += 1;
        tick(user);
    }
    finish_jobs(user);
    assert_near(user->all->hour, 12, NEAR_HOURS);
    const uint64_t noon = frame_hash(user);
    const int64_t changes = user->editor->changes;
    set_local_hour(19.7); /* as after a suspend, or a flight */
    const double wake = tick(user);
    assert_in_range(wake - user->now, 20, 60);
    user->now = wake;
    assert_near(tick(user), user->now + 15, 1e-6);
    assert_near(user->all->hour, 19.7, NEAR_HOURS);
    assert_int_not_equal(frame_hash(user), noon);
    assert_int_equal(user->editor->changes, changes);
    assert_null(user->editor->undo);
    rig_close(user);
}

static void the_button_follows_and_a_moved_sun_stops(void **state) {
    (void)state;
    set_local_hour(19);
    rig *user = rig_open_still("--hour=3");
    run_command(user, COMMAND_PAGE, PAGE_POND);
    tap_control(user, "Follow the clock");
    pass(user, 0.05);
    assert_true(control_labelled(user, "Follow the clock")->is_on);
    assert_near(settings_sun(user->all).up, 6, 0.3);
    choose(user, SETTING_SUN, 50);
    pass(user, 0.05);
    assert_false(control_labelled(user, "Follow the clock")->is_on);
    assert_near(user->all->sun.around, 50, 0);
    assert_near(user->all->sun.up, 6, 0.3);
    press_with(user, SDLK_z, KMOD_CTRL);
    pass(user, 0.05);
    assert_near(settings_sun(user->all).up, 6, 0.3);
    rig_close(user);
    set_local_hour(13);
    user = rig_open_still("");
    pass(user, 0.05);
    assert_near(settings_sun(user->all).up, 56, 0.1);
    rig_close(user);
}

static void recordings_and_exports_hold_the_hour_and_saved_work_does_not(void **state) {
    (void)state;
    set_local_hour(20);
    rig *user = rig_open(SMALL "--sun=clock");
    pass(user, 0.05);
    const uint64_t shown = frame_hash(user);
    document saved = editor_describe(user->editor);
    document exported = export_describe(&user->under_test.capture.options, user->editor);
    assert_true(saved.settings.given[SETTING_SUN] && !saved.settings.given[SETTING_HOUR]);
    assert_true(exported.settings.given[SETTING_HOUR]);
    assert_near(exported.settings.hour, 20, NEAR_HOURS);
    document_free(&saved);
    document_free(&exported);
    press(user, SDLK_v);
    pass(user, 0.1);
    press(user, SDLK_v);
    rig_close(user);
    set_local_hour(12);
    names takes = scenes_in("Videos");
    assert_int_equal(takes.count, 1);
    user = rig_open(takes.items[0]);
    pass(user, 0.05);
    assert_int_equal(frame_hash(user), shown);
    rig_close(user);
    names_free(&takes);
}

static uint64_t rendered(const char *hour) {
    const char *const arguments[] = {
        RIPPLE_PROGRAM, "render", "--sun=clock", "--size=32x32", "--breeze=0", "--frames=1",
        "--format=raw", "-o",     "-",           hour,           NULL};
    uint8_t pixels[32 * 32 * BYTES_PER_PIXEL];
    program renderer;
    assert_true(os_start(&renderer, arguments, PIPE_FROM_PROGRAM));
    assert_int_equal(fread(pixels, sizeof pixels, 1, renderer.pipe), 1);
    assert_true(os_finish(&renderer, &(problem){""}));
    uint64_t light = 0;
    for (size_t i = 0; i < sizeof pixels; i++) {
        light += pixels[i];
    }
    return light;
}

static void a_render_takes_the_local_time_unless_it_is_given_one(void **state) {
    (void)state;
    set_local_hour(1);
    assert_int_equal(rendered(NULL), rendered("--hour=1"));
    assert_true(rendered(NULL) < rendered("--hour=13"));
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_day_is_smooth_and_as_the_manual_says),
        scratch_test(a_sleeping_window_follows_seldom_and_changes_no_work),
        scratch_test(the_button_follows_and_a_moved_sun_stops),
        scratch_test(recordings_and_exports_hold_the_hour_and_saved_work_does_not),
        scratch_test(a_render_takes_the_local_time_unless_it_is_given_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
