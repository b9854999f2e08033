/* Text that cannot be converted is refused, since a substitute letter would name another file. */
#include "windows_calls.h"

#include <errno.h>
#include <io.h>
#include <stdlib.h>

wchar_t *windows_widen(const char *text) {
    const int count = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text, -1, NULL, 0);
    wchar_t *const wide = windows_check(count > 0) ? calloc((size_t)count, sizeof *wide) : NULL;
    if (wide) {
        (void)MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    }
    return wide;
}

char *windows_narrow(const wchar_t *text) {
    const int count =
        WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, text, -1, NULL, 0, NULL, NULL);
    char *const narrow = windows_check(count > 0) ? calloc((size_t)count, 1) : NULL;
    if (narrow) {
        (void)WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, count, NULL, NULL);
    }
    return narrow;
}

static int error_number(DWORD code) {
    switch (code) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return EACCES;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    case ERROR_BAD_EXE_FORMAT:
        return ENOEXEC;
    default:
        return EIO;
    }
}

bool windows_check(bool succeeded) {
    if (!succeeded) {
        errno = error_number(GetLastError());
    }
    return succeeded;
}

FILE *windows_stream(int number, const char *mode) {
    FILE *const stream = number >= 0 ? _fdopen(number, mode) : NULL;
    if (!stream && number >= 0) {
        (void)_close(number);
    }
    return stream;
}
