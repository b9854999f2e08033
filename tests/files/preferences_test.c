/* What is remembered, and what becomes of a file that cannot be used. */
#include "common/scratch.h"
#include "common/text.h"
#include "files/preferences.h"
#include "os/files.h"

#define FILE_NAME ".config/ripple/preferences.ini"

static void choose_tint(void) {
    settings chosen = {0};
    problem why;
    settings_put(&chosen, SETTING_TINT, (value){{0.13}});
    assert_done(preferences_update(&chosen, &why), &why);
}

static void choices_come_back_beside_those_that_were_there(void **state) {
    (void)state;
    settings chosen = {0};
    preferences kept;
    problem why;
    put_text(FILE_NAME, "version = 1\npicture = '/a \"b\" #1 水.png'\n");
    settings_put(&chosen, SETTING_SIZE, (value){{700, 500}});
    settings_put(&chosen, SETTING_PAUSED, (value){{1}});
    assert_done(preferences_update(&chosen, &why), &why);
    choose_tint();
    assert_done(preferences_load(&kept, &why), &why);
    assert_near(kept.chosen.tint, 0.13, 0);
    assert_true(same_extent(kept.chosen.size, (extent){700, 500}));
    assert_false(kept.chosen.paused || kept.chosen.given[SETTING_RAIN]);
    assert_string_equal(kept.picture, "/a \"b\" #1 水.png");
    preferences_free(&kept);
}

static void nothing_is_written_until_something_changes(void **state) {
    (void)state;
    preferences kept;
    problem why;
    assert_done(preferences_load(&kept, &why) && preferences_update(&kept.chosen, &why), &why);
    assert_int_equal(os_path_kind(".config"), PATH_MISSING);
    preferences_free(&kept);
}

static void a_bad_line_costs_only_itself_and_the_file_is_kept_aside(void **state) {
    (void)state;
    static const char *const LINES[] = {"version = one", "tint = 9", "rai", "fish = 3",
                                        "camera = 1,2,3"};
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        preferences kept;
        problem why;
        char aside[64] = "";
        char text[64] = "";
        text_append(aside, sizeof aside, i == 0 ? FILE_NAME ".damaged" : FILE_NAME "-%zu.damaged",
                    i + 1);
        text_append(text, sizeof text, "rain = 5\n%s\nspeed = 2\n", LINES[i]);
        put_text(FILE_NAME, text);
        assert_false(preferences_load(&kept, &why));
        assert_contains(why.text, "preferences.ini:2:");
        assert_contains(why.text, path_name(aside));
        assert_true(kept.chosen.rain == 5 && kept.chosen.speed == 2);
        assert_string_equal(text_in(aside), text);
        choose_tint();
        assert_done(preferences_load(&kept, &why), &why);
        assert_true(kept.chosen.rain == 5 && kept.chosen.speed == 2 && kept.chosen.tint == 0.13);
    }
}

static void a_newer_file_is_left_alone(void **state) {
    (void)state;
    static const char NEWER[] = "version = 4\nfish = 3\n";
    preferences kept;
    problem why;
    put_text(FILE_NAME, NEWER);
    assert_false(preferences_load(&kept, &why));
    assert_contains(why.text, "update Ripple");
    choose_tint();
    assert_string_equal(text_in(FILE_NAME), NEWER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(choices_come_back_beside_those_that_were_there),
        scratch_test(nothing_is_written_until_something_changes),
        scratch_test(a_bad_line_costs_only_itself_and_the_file_is_kept_aside),
        scratch_test(a_newer_file_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
