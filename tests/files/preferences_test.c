/* What is remembered, and what becomes of a file that cannot be used. */
#include "common/scratch.h"
#include "common/text.h"
#include "files/preferences.h"
#include "os/files.h"

#define FILE_NAME ".config/ripple/preferences.ini"

static void change_and_close(preferences *kept) {
    problem why;
    preferences_note(kept, SETTING_TINT, (value){{0.13}});
    assert_done(preferences_save(kept, &why), &why);
    preferences_free(kept);
}

static void choices_and_the_picture_come_back(void **state) {
    static const char PICTURE[] = "a \"b\" #1 水.png";
    preferences kept;
    problem why;
    put_text(PICTURE, "");
    assert_done(preferences_load(&kept, &why), &why);
    preferences_note(&kept, SETTING_SIZE, (value){{700, 500}});
    preferences_note(&kept, SETTING_PAUSED, (value){{1}});
    preferences_note_picture(&kept, PICTURE);
    change_and_close(&kept);
    assert_done(preferences_load(&kept, &why), &why);
    assert_near(kept.chosen.tint, 0.13, 0);
    assert_true(same_extent(kept.chosen.size, (extent){700, 500}));
    assert_false(kept.chosen.paused || kept.chosen.given[SETTING_RAIN]);
    assert_contains(kept.picture, *state);
    assert_string_equal(path_name(kept.picture), PICTURE);
    preferences_free(&kept);
}

static void nothing_is_written_until_something_changes(void **state) {
    (void)state;
    preferences kept;
    problem why;
    assert_done(preferences_load(&kept, &why) && preferences_save(&kept, &why), &why);
    assert_int_equal(os_path_kind(".config"), PATH_MISSING);
    preferences_free(&kept);
}

static void each_damaged_file_is_kept_aside_and_none_of_it_is_used(void **state) {
    (void)state;
    static const char *const FILES[] = {"", "rain = 5\n", "version = one\n",
                                        "version = 1\nrain = 5\ntint = 9\n",
                                        "version = 1\npicture = a.png\nrai"};
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        preferences kept;
        problem why;
        char aside[64] = "";
        text_append(aside, sizeof aside, i == 0 ? FILE_NAME ".damaged" : FILE_NAME "-%zu.damaged",
                    i + 1);
        put_text(FILE_NAME, FILES[i]);
        assert_false(preferences_load(&kept, &why));
        assert_contains(why.text, path_name(aside));
        assert_false(kept.picture || kept.chosen.given[SETTING_RAIN]);
        change_and_close(&kept);
        assert_string_equal(text_in(aside), FILES[i]);
        assert_contains(text_in(FILE_NAME), "tint = 0.13");
    }
}

static void a_newer_file_is_left_alone(void **state) {
    (void)state;
    static const char NEWER[] = "version = 2\nfish = 3\n";
    preferences kept;
    problem why;
    put_text(FILE_NAME, NEWER);
    assert_false(preferences_load(&kept, &why));
    assert_contains(why.text, "update Ripple");
    change_and_close(&kept);
    assert_string_equal(text_in(FILE_NAME), NEWER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(choices_and_the_picture_come_back),
        scratch_test(nothing_is_written_until_something_changes),
        scratch_test(each_damaged_file_is_kept_aside_and_none_of_it_is_used),
        scratch_test(a_newer_file_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
