/* The file, console and interrupt functions of system.h, for Windows. */
#include "system.h"
#include "windows_calls.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <wchar.h>

/* Frames go to standard output, where Windows would put a carriage return before each byte 10. */
__attribute__((constructor)) static void make_output_binary(void) {
    if (!os_is_terminal(stdout) && _fileno(stdout) >= 0) {
        (void)_setmode(_fileno(stdout), _O_BINARY);
    }
}

bool os_is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

/* A handle that can only query a file or folder, with links followed. NULL on failure. */
static HANDLE open_for_info(const char *path) {
    wchar_t *const wide = windows_widen(path);
    if (!wide) {
        return NULL;
    }
    HANDLE file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    const bool opened = windows_check(file != INVALID_HANDLE_VALUE);
    free(wide);
    return opened ? file : NULL;
}

/* `info` is filled in only for a file or a folder. */
static path_kind examine(const char *path, BY_HANDLE_FILE_INFORMATION *info) {
    /* Opening a named pipe to look at it would use up its connection. */
    static const char DEVICES[] = "\\\\.\\";
    if (strncmp(path, DEVICES, strlen(DEVICES)) == 0) {
        return PATH_STREAM;
    }
    HANDLE file = open_for_info(path);
    if (!file) {
        return PATH_MISSING;
    }
    const bool on_disk =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, info);
    (void)CloseHandle(file);
    if (!on_disk) {
        return PATH_STREAM;
    }
    return info->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
}

path_kind os_path_kind(const char *path) {
    return examine(path, &(BY_HANDLE_FILE_INFORMATION){0});
}

bool os_same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first = {0};
    BY_HANDLE_FILE_INFORMATION second = {0};
    const path_kind kind = examine(a, &first);
    return (kind == PATH_FILE || kind == PATH_FOLDER) && examine(b, &second) == kind &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

char *os_real_path(const char *path) {
    HANDLE file = open_for_info(path);
    if (!file) {
        return NULL;
    }
    wchar_t real[LONGEST_PATH];
    const DWORD length = GetFinalPathNameByHandleW(file, real, LONGEST_PATH, 0);
    const bool found = windows_check(length > 0 && length < LONGEST_PATH);
    (void)CloseHandle(file);
    if (!found) {
        return NULL;
    }
    /* Removes the prefix of \\?\C:\ or \\?\UNC\server, which rules out forward slashes. */
    static const wchar_t NETWORK[] = L"\\\\?\\UNC\\";
    if (wcsncmp(real, NETWORK, wcslen(NETWORK)) == 0) {
        wchar_t *const start = real + wcslen(NETWORK) - 2;
        *start = L'\\';
        return windows_narrow(start);
    }
    return windows_narrow(real + wcslen(L"\\\\?\\"));
}

/* Through _wopen, since the older C runtime's fopen has no "x". Always binary, as elsewhere. */
FILE *os_open(const char *path, const char *mode) {
    const bool both_ways = strchr(mode, '+');
    int flags = _O_RDONLY;
    if (mode[0] != 'r') {
        flags = _O_WRONLY | _O_CREAT | (mode[0] == 'a' ? _O_APPEND : _O_TRUNC);
    }
    if (both_ways) {
        flags = (flags & ~_O_WRONLY) | _O_RDWR;
    }
    flags |= _O_BINARY | _O_NOINHERIT | (strchr(mode, 'x') ? _O_EXCL : 0);
    wchar_t *const wide = windows_widen(path);
    const int number = wide ? _wopen(wide, flags, _S_IREAD | _S_IWRITE) : -1;
    free(wide);
    const char plain_mode[] = {mode[0], 'b', both_ways ? '+' : '\0', '\0'};
    return windows_stream(number, plain_mode);
}

FILE *os_create_like(const char *path, const char *model) {
    (void)model;
    return os_open(path, "wbx");
}

bool os_sync(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

static void copy_permissions(const wchar_t *from, const wchar_t *to) {
    DWORD size = 0;
    (void)GetFileSecurityW(from, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    PSECURITY_DESCRIPTOR rights = size > 0 ? malloc(size) : NULL;
    if (rights && GetFileSecurityW(from, DACL_SECURITY_INFORMATION, rights, size, &size)) {
        (void)SetFileSecurityW(to, DACL_SECURITY_INFORMATION, rights);
    }
    free(rights);
}

bool os_replace(const char *from, const char *to) {
    wchar_t *const source = windows_widen(from);
    wchar_t *const target = windows_widen(to);
    bool moved = false;
    if (source && target) {
        copy_permissions(target, source);
        moved = windows_check(
            MoveFileExW(source, target, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    }
    free(source);
    free(target);
    return moved;
}

bool os_remove(const char *path) {
    wchar_t *const wide = windows_widen(path);
    const bool removed = wide && windows_check(DeleteFileW(wide));
    free(wide);
    return removed;
}

bool os_is_writable(const char *path) {
    wchar_t *const wide = windows_widen(path);
    const bool writable = wide && _waccess(wide, W_OK) == 0;
    free(wide);
    return writable;
}

static HANDLE handle_of(FILE *stream) {
    const int number = _fileno(stream);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C runtime keeps handles as integers */
    return number >= 0 ? (HANDLE)_get_osfhandle(number) : NULL;
}

/* _isatty would take NUL for a terminal. */
bool os_is_terminal(FILE *stream) {
    return GetConsoleMode(handle_of(stream), &(DWORD){0});
}

static void redirect_to_console(FILE *stream) {
    /* Opened for reading too, which os_is_terminal needs. */
    if (GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN && freopen("CONOUT$", "w+", stream)) {
        (void)setvbuf(stream, NULL, _IONBF, 0);
    }
}

void windows_join_console(void) {
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        redirect_to_console(stdout);
        redirect_to_console(stderr);
    }
}

/* A console gets UTF-16, since it would read bytes in its own code page. */
void os_report(const char *message) {
    wchar_t *const wide = os_is_terminal(stderr) ? windows_widen(message) : NULL;
    if (wide) {
        (void)fputs("ripple: ", stderr);
        (void)fflush(stderr);
        (void)WriteConsoleW(handle_of(stderr), wide, (DWORD)wcslen(wide), &(DWORD){0}, NULL);
        (void)fputs("\n", stderr);
    } else {
        (void)fprintf(stderr, "ripple: %s\n", message);
    }
    (void)fflush(stderr); /* which Windows buffers when it is a file */
    free(wide);
}

/* Explorer gives a program no streams at all. */
bool os_stderr_is_desktop_log(void) {
    return _fileno(stderr) < 0;
}

int32_t os_process_id(void) {
    return (int32_t)GetCurrentProcessId();
}

double os_seconds(void) {
    LARGE_INTEGER ticks;
    LARGE_INTEGER ticks_a_second;
    (void)QueryPerformanceCounter(&ticks);
    (void)QueryPerformanceFrequency(&ticks_a_second);
    return (double)ticks.QuadPart / (double)ticks_a_second.QuadPart;
}

static volatile LONG interrupted;
static HANDLE watched_thread;

/* Runs on a thread of its own. If the console is closing, the process ends when this returns. */
static BOOL WINAPI note_interrupt(DWORD event) {
    (void)event;
    (void)InterlockedExchange(&interrupted, 1);
    /* Repeated every second, since stdio retries a partial write. */
    for (int32_t second = 0; second < 5; second++) {
        (void)CancelSynchronousIo(watched_thread);
        Sleep(1000);
    }
    return TRUE;
}

void os_watch_for_interrupts(void) {
    if (!watched_thread) {
        watched_thread = OpenThread(THREAD_TERMINATE, FALSE, GetCurrentThreadId());
        (void)SetConsoleCtrlHandler(note_interrupt, TRUE);
    }
}

bool os_interrupted(void) {
    return InterlockedCompareExchange(&interrupted, 0, 0) != 0;
}

/* Windows asks a window to close by a message, and has no such signals. */
void os_quit_on_hangup(void) {}
