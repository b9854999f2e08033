/* A draft appears whole or not at all, and leaves nothing else behind. */
#include "common/checks.h"
#include "os/files.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* Of the current folder, hidden ones included. */
static int32_t count_files(bool removing) {
    DIR *const folder = opendir(".");
    int32_t count = 0;
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            count += !removing || remove(entry->d_name) != 0;
        }
    }
    return folder && closedir(folder) == 0 ? count : -1;
}

static int enter_new_folder(void **state) {
    char *const name = strdup("drafts-XXXXXX");
    *state = name;
    return name && mkdtemp(name) ? chdir(name) : -1;
}

static int remove_folder(void **state) {
    const bool removed = count_files(true) == 0 && chdir("..") == 0 && rmdir(*state) == 0;
    free(*state);
    return removed ? 0 : -1;
}

static void assert_holds(const char *path, const char *expected) {
    char text[64] = "";
    const int file = open(path, O_RDONLY);
    assert_int_equal(read(file, text, sizeof text - 1), strlen(expected));
    close(file);
    assert_string_equal(text, expected);
}

static draft begun(const char *path, const char *text) {
    draft file;
    problem why;
    assert_done(draft_open(&file, path, &why), &why);
    assert_done(draft_write(&file, (const uint8_t *)text, strlen(text), &why), &why);
    return file;
}

static void put(const char *path, const char *text) {
    draft file = begun(path, text);
    problem why;
    assert_done(draft_commit(&file, &why), &why);
}

static void the_old_file_stays_until_the_commit(void **state) {
    (void)state;
    problem why;
    put("out", "old");
    draft file = begun("out", "newer");
    assert_done(draft_close(&file, &why), &why);
    assert_holds("out", "old");
    assert_done(draft_commit(&file, &why), &why);
    draft_discard(&file);
    assert_holds("out", "newer");
    assert_int_equal(count_files(false), 1);
}

static void a_discarded_draft_leaves_no_trace(void **state) {
    (void)state;
    put("out", "old");
    draft over = begun("out", "newer");
    draft fresh = begun("other", "newer");
    draft_discard(&over);
    draft_discard(&fresh);
    assert_holds("out", "old");
    assert_int_equal(count_files(false), 1);
}

static void two_drafts_of_one_file_do_not_mix(void **state) {
    (void)state;
    problem why;
    draft slow = begun("out", "first begun");
    put("out", "second");
    assert_holds("out", "second");
    assert_done(draft_commit(&slow, &why), &why);
    assert_holds("out", "first begun");
}

static void links_and_permissions_are_kept(void **state) {
    (void)state;
    put("real", "old");
    assert_int_equal(chmod("real", 0640), 0);
    assert_int_equal(symlink("real", "link"), 0);
    put("link", "newer");
    assert_holds("real", "newer");
    struct stat facts;
    assert_int_equal(lstat("link", &facts), 0);
    assert_true(S_ISLNK(facts.st_mode));
    assert_int_equal(stat("real", &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0640);
}

static void a_pipe_is_written_and_not_replaced(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    put("pipe", "frames");
    char text[16] = "";
    assert_int_equal(read(reader, text, sizeof text - 1), 6);
    close(reader);
    assert_string_equal(text, "frames");
    assert_int_equal(os_path_kind("pipe"), PATH_STREAM);
}

static void a_write_that_fails_late_keeps_the_old_file(void **state) {
    (void)state;
    put("out", "old");
    os_watch_for_interrupts();
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    draft file = begun("out", "still in the stream's buffer");
    problem why;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    const bool committed = draft_commit(&file, &why);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(committed);
    assert_contains(why.text, "free some space");
    assert_holds("out", "old");
    assert_int_equal(count_files(false), 1);
}

static void a_bad_place_is_named(void **state) {
    (void)state;
    draft file;
    problem why;
    assert_false(draft_open(&file, "nowhere/out", &why));
    assert_contains(why.text, "'nowhere/out'");
    assert_contains(why.text, "make its folder");
    assert_false(draft_open(&file, ".", &why));
    assert_contains(why.text, "it is a folder");
    assert_int_equal(count_files(false), 0);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_new_folder, remove_folder)

static void the_draft_of_a_private_file_is_private_from_the_start(void **state) {
    (void)state;
    draft file;
    problem why;
    struct stat facts;
    const mode_t usual = umask(0);
    assert_done(file_write("private", (const uint8_t *)"old", 3, &why), &why);
    assert_int_equal(chmod("private", 0600), 0);
    assert_done(draft_open(&file, "private", &why), &why);
    assert_int_equal(stat(file.temporary, &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0600);
    draft_discard(&file);
    assert_done(file_write("new", (const uint8_t *)"", 0, &why), &why);
    assert_int_equal(stat("new", &facts), 0);
    assert_int_equal(facts.st_mode & 0777, 0666);
    umask(usual);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(the_draft_of_a_private_file_is_private_from_the_start),
        IN_FOLDER(the_old_file_stays_until_the_commit),
        IN_FOLDER(a_discarded_draft_leaves_no_trace),
        IN_FOLDER(two_drafts_of_one_file_do_not_mix),
        IN_FOLDER(links_and_permissions_are_kept),
        IN_FOLDER(a_pipe_is_written_and_not_replaced),
        IN_FOLDER(a_write_that_fails_late_keeps_the_old_file),
        IN_FOLDER(a_bad_place_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
