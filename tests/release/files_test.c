/* Every line of the scenes and preferences that release 1.0 wrote is read. */
#include "common/scratch.h"
#include "common/text.h"
#include "files/preferences.h"
#include "files/scene_file.h"
#include "os/files.h"

/* The given settings, each as "name=value ". No others may be given. */
static void assert_given(const settings *all, const char *expected) {
    int32_t given = 0;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        char text[VALUE_TEXT_BYTES];
        char pair[2 * VALUE_TEXT_BYTES] = "";
        value_print(&SETTINGS[id].form, settings_get(all, id), text);
        text_append(pair, sizeof pair, "%s=%s ", SETTINGS[id].name, text);
        assert_int_equal(strstr(expected, pair) != NULL, all->given[id]);
        given += all->given[id];
    }
    for (const char *at = expected; (at = strchr(at, '=')); at++) {
        given--;
    }
    assert_int_equal(given, 0);
}

static document read_scene(const char *path) {
    document work = document_empty();
    problem why;
    assert_done(scene_read_file(&work, path, &why), &why);
    return work;
}

static void the_lake_opens_whole(void **state) {
    (void)state;
    put_text("photos/boats.jpg", "");
    put_text("released/lake-mask.png", "");
    put_text("released/lake.ripple", text_in(RELEASED "lake.ripple"));
    document work = read_scene("released/lake.ripple");
    assert_given(&work.settings, "size=1152x720 rain=84 tint=0.02 tilt=71 shape=2560x1600 ");
    assert_true(os_same_file(work.picture, "photos/boats.jpg"));
    assert_true(os_same_file(work.mask, "released/lake-mask.png"));
    document_free(&work);
}

static void the_tank_opens_whole(void **state) {
    (void)state;
    document work = read_scene(RELEASED "tank.ripple");
    assert_given(&work.settings, "bed=plain size=1280x720 rain=0 damping=9 detail=288 tint=1 "
                                 "highlights=1.4 edges=absorb shape=16x9 wave-height=0 ball=off "
                                 "sun=0,75 camera=0,62,8.2,0,1 ");
    assert_string_equal(work.mask, RELEASED "tank-mask.png");
    assert_int_equal(work.apparatus.count, 2);
    assert_true(
        same_value(work.apparatus.events[1].value, (value){{0.4996, 0.5604, 0.4996, 0.5604, 24}}));
    document_free(&work);
}

static void the_recording_opens_whole(void **state) {
    (void)state;
    document work = read_scene(RELEASED "recording.ripple");
    assert_given(&work.settings,
                 "size=1280x720 rain=0 frames=464 fps=60 start=4.181816666666666 age=0 ");
    assert_int_equal(work.script.count, 46);
    const event *const last = &work.script.events[work.script.count - 1];
    assert_int_equal(last->time, ticks_of(9.78915));
    assert_int_equal(last->setting, SETTING_CAMERA);
    assert_near(last->value.part[0], -5.555555555555561, 0);
    document_free(&work);
}

static void the_preferences_open_whole(void **state) {
    (void)state;
    preferences kept;
    problem why;
    put_text(".config/ripple/preferences.ini", text_in(RELEASED "preferences.ini"));
    assert_done(preferences_load(&kept, &why), &why);
    assert_given(&kept.chosen,
                 "mode=2d bed=tiles rain=14 waves=corner wave-height=1.25 sharpness=4 ball=off ");
    preferences_free(&kept);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_lake_opens_whole),
        scratch_test(the_tank_opens_whole),
        scratch_test(the_recording_opens_whole),
        scratch_test(the_preferences_open_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
