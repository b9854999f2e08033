/* A new, empty folder for each test, which is both the current folder and the user's home. */
#ifndef TESTS_COMMON_SCRATCH_H
#define TESTS_COMMON_SCRATCH_H

#include "checks.h"

#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

/* A test's state is the folder's absolute path. Preferences go under .config in it. */
int scratch_enter(void **state);
int scratch_leave(void **state);

/* Makes the folders above the file too. */
void put_text(const char *path, const char *text);
/* It lasts until the next call. */
const char *text_in(const char *path);

#endif
