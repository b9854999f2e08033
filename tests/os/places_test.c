/* Where the user's folders are, and how a new file gets a name of its own. */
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

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_reserved_name_is_never_one_that_is_taken),
        scratch_test(a_name_in_a_missing_folder_is_refused),
        scratch_test(the_desktop_says_where_pictures_go),
        scratch_test(only_an_absolute_variable_moves_the_preferences),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
