/* Between Windows' conventions and ours: UTF-16 and UTF-8, its error codes and errno. */
#ifndef OS_WINDOWS_CALLS_H
#define OS_WINDOWS_CALLS_H

#define WIN32_LEAN_AND_MEAN
#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

enum {
    LONGEST_PATH = 32768 /* in UTF-16 units, with the terminator */
};

/* The caller frees both. NULL, with errno set, for text that is not Unicode or without memory. */
wchar_t *windows_widen(const char *text);
char *windows_narrow(const wchar_t *text);

/* Passes on whether the last call to Windows succeeded, and sets errno if it did not. */
bool windows_check(bool succeeded);

/* Takes over a file descriptor, which may be -1. NULL on failure. */
FILE *windows_stream(int number, const char *mode);

/* A desktop program starts with no console. This joins the one that started it, if one did, and
 * leaves redirected streams alone. */
void windows_join_console(void);

#endif
