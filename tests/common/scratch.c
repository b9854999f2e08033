/* The folder is made where the test runs, and removed with all that is in it. */
#include "scratch.h"

#include "os/files.h"

#include <ftw.h>
#include <stdlib.h>
#include <unistd.h>

int scratch_enter(void **state) {
    char name[] = "scratch-XXXXXX";
    *state = mkdtemp(name) ? os_real_path(name) : NULL;
    return *state && chdir(*state) == 0 && setenv("HOME", *state, 1) == 0 &&
                   unsetenv("XDG_CONFIG_HOME") == 0 && unsetenv("XDG_PICTURES_DIR") == 0 &&
                   unsetenv("XDG_VIDEOS_DIR") == 0 && unsetenv("XDG_DATA_HOME") == 0
               ? 0
               : -1;
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk) {
    (void)facts;
    (void)kind;
    (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    const int open_folders = 8;
    const bool removed =
        chdir("..") == 0 && nftw(*state, remove_entry, open_folders, FTW_DEPTH | FTW_PHYS) == 0;
    free(*state);
    return removed ? 0 : -1;
}

void put_text(const char *path, const char *text) {
    draft file;
    problem why;
    folders_make_for(path);
    assert_done(draft_open(&file, path, &why) &&
                    draft_write(&file, (const uint8_t *)text, strlen(text), &why) &&
                    draft_commit(&file, &why),
                &why);
}

const char *text_in(const char *path) {
    static char text[PROBLEM_BYTES];
    problem why;
    FILE *const file = file_open(path, &why);
    assert_done(file != NULL, &why);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    assert_int_equal(fclose(file), 0);
    return text;
}
