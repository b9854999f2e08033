/* Assertions about text, and about functions that describe a problem when they fail. */
#ifndef TESTS_COMMON_CHECKS_H
#define TESTS_COMMON_CHECKS_H

#include "common/problem.h"
#include "support/testing.h"

#include <string.h>

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
#define assert_done(result, why) check_done(result, why, __FILE__, __LINE__)

static inline void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" is not in \"%s\"\n", part, text);
        _fail(file, line);
    }
}

static inline void check_done(bool done, const problem *why, const char *file, int line) {
    if (!done) {
        print_error("%s\n", why->text);
        _fail(file, line);
    }
}

#endif
