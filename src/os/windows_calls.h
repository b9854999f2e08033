/* What the Windows files share. The program's manifest makes UTF-8 its code page, so the C library
 * and Windows' narrow functions take our text as it is. Only a few calls need UTF-16. */
#ifndef OS_WINDOWS_CALLS_H
#define OS_WINDOWS_CALLS_H

#define WIN32_LEAN_AND_MEAN
#include <stdbool.h>
#include <stdio.h>
#include <windows.h>

enum {
    LONGEST_PATH = 32768 /* in bytes or UTF-16 units, with the terminator */
};

/* Converts into `wide`, and returns that. */
wchar_t *windows_widen(const char *text, wchar_t wide[LONGEST_PATH]);
/* The caller frees it. */
char *windows_narrow(const wchar_t *wide);

/* Returns its argument. If that is false, sets errno from Windows' last error. */
bool windows_check(bool succeeded);
HANDLE windows_handle(FILE *stream);

/* A desktop program starts with no console. This joins its parent's, if there is one, and
 * leaves redirected streams alone. */
void windows_join_console(void);

#endif
