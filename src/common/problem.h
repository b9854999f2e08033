/* Why something failed, in words for the user: the file or option, the cause and the remedy. */
#ifndef COMMON_PROBLEM_H
#define COMMON_PROBLEM_H

#include <stdbool.h>

#if defined(__MINGW32__)
#define PRINTF_LIKE(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#else
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#endif

enum {
    PROBLEM_BYTES = 5000 /* the longest path, and a sentence */
};

typedef struct problem {
    char text[PROBLEM_BYTES];
} problem;

/* An argument may be why->text, to add to what a callee said. */
PRINTF_LIKE(2) void problem_describe(problem *why, const char *format, ...);

/* Describes a problem and evaluates to false, for `return FAIL(why, ...)`. */
#define FAIL(why, ...) (problem_describe(why, __VA_ARGS__), false)
#ifdef __EMSCRIPTEN__
#define NO_MEMORY "it is too large for this device's memory; use a smaller one, or the desktop app"
#else
#define NO_MEMORY "there is not enough memory; close something and try again"
#endif
#define FAIL_NO_MEMORY(why) FAIL(why, NO_MEMORY)

#endif
