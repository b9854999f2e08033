/* Converts between Windows' conventions and ours: UTF-16 and UTF-8, its error codes and errno. */
#ifndef OS_WINDOWS_CALLS_H
#define OS_WINDOWS_CALLS_H

#define WIN32_LEAN_AND_MEAN
#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

enum {
    LONGEST_PATH = 32768 /* in UTF-16 units, with the terminator */
};

/* The caller frees the result. NULL, with errno set, for invalid text or when there is no memory.
 */
wchar_t *windows_widen(const char *text);
char *windows_narrow(const wchar_t *text);

/* Returns its argument. If that is false, sets errno from Windows' last error. */
bool windows_check(bool succeeded);

/* Takes ownership of a file descriptor, which may be -1. NULL on failure. */
FILE *windows_stream(int number, const char *mode);

/* A desktop program starts with no console. This joins its parent's, if there is one, and
 * leaves redirected streams alone. */
void windows_join_console(void);

#endif
