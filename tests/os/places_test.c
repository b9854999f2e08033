/* Where the user's folders are, the way between two, and how a new file gets its own name. */
#include "common/scratch.h"
#include "common/text.h"
#include "os/files.h"

#include <stdlib.h>

static void assert_reserves(const char *expected) {
    problem why;
    char *const path = file_reserve("100% 水", ".png", &why);
    assert_done(path != NULL, &why);
    assert_string_equal(path, expected);
    assert_string_equal(text_in(path), "");
    free(path);
}

static void a_reserved_name_is_never_one_that_is_taken(void **state) {
    (void)state;
    assert_reserves("100% 水.png");
    put_text("100% 水-2.png", "precious");
    assert_true(os_make_folder("100% 水-3.png"));
    assert_reserves("100% 水-4.png");
    assert_string_equal(text_in("100% 水-2.png"), "precious");
}

static void a_name_in_a_missing_folder_is_refused(void **state) {
    (void)state;
    problem why;
    assert_null(file_reserve("nowhere/shot", ".png", &why));
    assert_contains(why.text, "nowhere/shot.png");
}

static void assert_folder(user_folder which, const char *start, const char *rest) {
    char *const found = os_user_folder(which);
    char *const expected = text_printed("%s%s", start, rest);
    assert_string_equal(found, expected);
    free(expected);
    free(found);
}

static void the_desktop_says_where_pictures_go(void **state) {
    assert_folder(FOLDER_PICTURES, *state, "/Pictures");
    put_text(".config/user-dirs.dirs",
             "# XDG_PICTURES_DIR=\"/old\"\nXDG_VIDEOS_DIR=\"/films\"\nXDG_PICTURES_DIR=\"$HOME/My "
             "图片\"\n");
    assert_folder(FOLDER_PICTURES, *state, "/My 图片");
    assert_folder(FOLDER_VIDEOS, "", "/films");
}

static void only_an_absolute_variable_moves_the_preferences(void **state) {
    setenv("XDG_CONFIG_HOME", "relative", 1);
    assert_folder(FOLDER_PREFERENCES, *state, "/.config");
    setenv("XDG_CONFIG_HOME", *state, 1);
    assert_folder(FOLDER_PREFERENCES, *state, "");
}

static void no_way_leads_out_of_a_drive_or_a_share(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"/a/b/", "/c/v.mp4", "../../c/v.mp4"},   {"C:/a/", "C:/v.mp4", "../v.mp4"},
        {"C:/a/", "D:/a/v.mp4", "D:/a/v.mp4"},    {"//a/x/in/", "//a/x/v.mp4", "../v.mp4"},
        {"//a/x/", "//a/y/v.mp4", "//a/y/v.mp4"}, {"//a/x/", "//b/x/v.mp4", "//b/x/v.mp4"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        char *const way = path_between(CASES[i][0], CASES[i][1]);
        assert_string_equal(way, CASES[i][2]);
        free(way);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_reserved_name_is_never_one_that_is_taken),
        scratch_test(a_name_in_a_missing_folder_is_refused),
        scratch_test(the_desktop_says_where_pictures_go),
        cmocka_unit_test(no_way_leads_out_of_a_drive_or_a_share),
        scratch_test(only_an_absolute_variable_moves_the_preferences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
