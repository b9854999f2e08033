/* Files, folders, the console and interrupts, for Windows. */
#include "common/text.h"
#include "platform.h"
#include "windows_calls.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <shlobj.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const int PLATFORM_OPEN_FLAGS = _O_BINARY | _O_NOINHERIT;
const char PLATFORM_NULL_DEVICE[] = "NUL";

wchar_t *windows_widen(const char *text, wchar_t wide[LONGEST_PATH]) {
    wide[MultiByteToWideChar(CP_UTF8, 0, text, (int)strlen(text), wide, LONGEST_PATH - 1)] = L'\0';
    return wide;
}

char *windows_narrow(const wchar_t *wide) {
    char text[LONGEST_PATH];
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, sizeof text, NULL, NULL);
    return text_printed("%.*s", size, text);
}

bool windows_check(bool succeeded) {
    static const int NUMBERS[] = {[ERROR_FILE_NOT_FOUND] = ENOENT,
                                  [ERROR_PATH_NOT_FOUND] = ENOENT,
                                  [ERROR_ACCESS_DENIED] = EACCES,
                                  [ERROR_SHARING_VIOLATION] = EACCES,
                                  [ERROR_WRITE_PROTECT] = EACCES,
                                  [ERROR_DISK_FULL] = ENOSPC,
                                  [ERROR_BAD_EXE_FORMAT] = ENOEXEC,
                                  [ERROR_NOT_ENOUGH_MEMORY] = ENOMEM,
                                  [ERROR_FILENAME_EXCED_RANGE] = ENAMETOOLONG};
    const DWORD code = GetLastError();
    if (!succeeded) {
        errno = code < ARRAYSIZE(NUMBERS) && NUMBERS[code] ? NUMBERS[code] : EIO;
    }
    return succeeded;
}

HANDLE windows_handle(FILE *stream) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps handles as integers */
    return _fileno(stream) >= 0 ? (HANDLE)_get_osfhandle(_fileno(stream)) : NULL;
}

bool os_is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

/* A handle that can only query a file or folder, with links followed. NULL on failure. */
static HANDLE open_for_info(const char *path) {
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return windows_check(file != INVALID_HANDLE_VALUE) ? file : NULL;
}

/* What Windows calls an open file, or NULL. The caller frees it. */
static char *final_name(HANDLE file, DWORD form) {
    wchar_t name[LONGEST_PATH];
    DWORD length = GetFinalPathNameByHandleW(file, name, LONGEST_PATH, form | FILE_NAME_NORMALIZED);
    if (length == 0) { /* normalising asks about every parent folder, which a share may forbid */
        length = GetFinalPathNameByHandleW(file, name, LONGEST_PATH, form | FILE_NAME_OPENED);
    }
    return length > 0 && length < LONGEST_PATH ? windows_narrow(name) : NULL;
}

/* The rest of a path, or NULL if it does not start with `start`. */
static const char *after(const char *start, const char *path) {
    return path && strncmp(path, start, strlen(start)) == 0 ? path + strlen(start) : NULL;
}

/* Without the prefix of \\?\C:\ or \\?\UNC\server, which rules out forward slashes. */
static char *path_by_mount_manager(HANDLE file) {
    char *const name = final_name(file, VOLUME_NAME_DOS);
    const char *const shared = after("\\\\?\\UNC\\", name);
    const char *const local = after("\\\\?\\", name);
    char *const path = shared ? text_printed("\\\\%s", shared) : (local ? text_copy(local) : NULL);
    free(name);
    return path;
}

/* Many RAM disks and virtual drives take a letter without telling the mount manager. So the letter
 * is sought that stands for the start of a name such as \Device\ImDisk0\photo.png. */
static char *path_by_device(HANDLE file) {
    char *const name = final_name(file, VOLUME_NAME_NT);
    char *path = NULL;
    for (char drive[] = "A:"; name && !path && drive[0] <= 'Z'; drive[0]++) {
        char device[MAX_PATH];
        const char *const rest =
            QueryDosDeviceA(drive, device, sizeof device) ? after(device, name) : NULL;
        path = rest && *rest == '\\' ? text_printed("%s%s", drive, rest) : NULL;
    }
    free(name);
    return path;
}

/* It asks nothing of the volume, and so follows no links. */
static char *path_by_spelling(const char *path) {
    wchar_t whole[LONGEST_PATH];
    const DWORD length = GetFullPathNameW(windows_widen(path, (wchar_t[LONGEST_PATH]){0}),
                                          LONGEST_PATH, whole, NULL);
    return windows_check(length > 0 && length < LONGEST_PATH) ? windows_narrow(whole) : NULL;
}

/* `file` is the path's handle, or NULL if the volume gave none. */
static char *real_path(HANDLE file, const char *path) {
    char *real = file ? path_by_mount_manager(file) : NULL;
    real = real || !file ? real : path_by_device(file);
    return real ? real : path_by_spelling(path);
}

/* For a volume that gives its files no numbers. Hard links are then taken for different files. */
static uint64_t number_from_name(HANDLE file, const char *path) {
    static const uint64_t HASH_PRIME = 0x100000001b3; /* FNV's */
    char *const real = real_path(file, path);
    wchar_t name[LONGEST_PATH];
    uint64_t number = 0;
    for (const wchar_t *at = CharUpperW(windows_widen(real ? real : "", name)); *at; at++) {
        number = (number ^ *at) * HASH_PRIME;
    }
    free(real);
    return number;
}

/* `file` is as for real_path. Its attributes are asked for by name if the handle tells nothing. */
static path_facts examine_on_disk(HANDLE file, const char *path) {
    BY_HANDLE_FILE_INFORMATION info;
    if (!file || !GetFileInformationByHandle(file, &info)) {
        info = (BY_HANDLE_FILE_INFORMATION){.dwFileAttributes = GetFileAttributesA(path)};
    }
    if (!windows_check(info.dwFileAttributes != INVALID_FILE_ATTRIBUTES)) {
        return (path_facts){.kind = PATH_MISSING};
    }
    const path_kind kind =
        info.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE;
    const uint64_t number = (uint64_t)info.nFileIndexHigh << 32 | info.nFileIndexLow;
    /* WebDAV gives every file 0, and all ones stands for a number that does not fit. */
    return number == 0 || number == UINT64_MAX
               ? (path_facts){kind, 0, number_from_name(file, path)}
               : (path_facts){kind, info.dwVolumeSerialNumber, number};
}

path_facts platform_examine(const char *path) {
    path_facts facts = {.kind = PATH_STREAM};
    if (after("\\\\.\\", path)) { /* opening a named pipe to look at it uses up its connection */
        return facts;
    }
    HANDLE file = open_for_info(path);
    if (!file) { /* some volumes open no folders */
        return errno == ENOENT ? (path_facts){.kind = PATH_MISSING} : examine_on_disk(NULL, path);
    }
    const DWORD type = GetFileType(file);
    if (type != FILE_TYPE_CHAR && type != FILE_TYPE_PIPE) {
        facts = examine_on_disk(file, path);
    }
    (void)CloseHandle(file);
    return facts;
}

char *os_real_path(const char *path) {
    HANDLE file = open_for_info(path);
    if (!file) {
        return os_path_kind(path) == PATH_MISSING ? NULL : real_path(NULL, path);
    }
    char *const real = real_path(file, path);
    (void)CloseHandle(file);
    return real;
}

/* It cannot be removed while it is open, so it removes itself as it is closed. */
FILE *os_claim(const char *path) {
    const int number = _sopen(path, _O_WRONLY | _O_CREAT | _O_TEMPORARY | PLATFORM_OPEN_FLAGS,
                              _SH_DENYRW, _S_IREAD | _S_IWRITE);
    if (number < 0 && GetLastError() == ERROR_SHARING_VIOLATION) {
        errno = EWOULDBLOCK;
    }
    return number < 0 ? NULL : _fdopen(number, "wb");
}

/* Whether the last call failed because the volume's driver has no such operation. */
static bool is_unsupported(void) {
    const DWORD code = GetLastError();
    return code == ERROR_INVALID_FUNCTION || code == ERROR_NOT_SUPPORTED ||
           code == ERROR_CALL_NOT_IMPLEMENTED || code == ERROR_INVALID_PARAMETER;
}

bool os_sync(FILE *file) {
    return windows_check(FlushFileBuffers(windows_handle(file)) || is_unsupported());
}

/* For a volume that cannot rename over a file. The old one is kept until the new has its name. */
static bool replace_in_steps(const char *from, const char *to) {
    char *const aside = text_printed("%s.old", from);
    const bool is_aside = MoveFileExA(to, aside, 0);
    const bool replaced = windows_check(MoveFileExA(from, to, 0));
    if (is_aside) {
        (void)(replaced ? DeleteFileA(aside) : MoveFileExA(aside, to, 0));
    }
    free(aside);
    return replaced;
}

bool os_replace(const char *from, const char *to) {
    DWORD size = 0;
    (void)GetFileSecurityA(to, DACL_SECURITY_INFORMATION, NULL, 0, &size);
    PSECURITY_DESCRIPTOR rights = size > 0 ? malloc(size) : NULL;
    if (rights && GetFileSecurityA(to, DACL_SECURITY_INFORMATION, rights, size, &size)) {
        (void)SetFileSecurityA(from, DACL_SECURITY_INFORMATION, rights);
    }
    free(rights);
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
        return true;
    }
    const bool cannot_replace = is_unsupported() || GetLastError() == ERROR_ALREADY_EXISTS ||
                                GetLastError() == ERROR_FILE_EXISTS;
    return cannot_replace ? replace_in_steps(from, to) : windows_check(false);
}

char *os_user_folder(user_folder which) {
    const KNOWNFOLDERID *const known[] = {
        [FOLDER_HOME] = &FOLDERID_Profile,      [FOLDER_PREFERENCES] = &FOLDERID_RoamingAppData,
        [FOLDER_PICTURES] = &FOLDERID_Pictures, [FOLDER_VIDEOS] = &FOLDERID_Videos,
        [FOLDER_DESKTOP] = &FOLDERID_Desktop,
    };
    wchar_t *wide = NULL;
    const HRESULT result = SHGetKnownFolderPath(known[which], KF_FLAG_DONT_VERIFY, NULL, &wide);
    char *const path = SUCCEEDED(result) ? windows_narrow(wide) : NULL;
    CoTaskMemFree(wide);
    return path;
}

bool os_make_folder(const char *path) {
    return mkdir(path) == 0;
}

/* In UTF-16, since the narrow search cannot return a name of more than 260 bytes. */
static bool list_folder(const char *path, bool with_hidden, names *list) {
    char *const pattern = text_printed("%s/*", path);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(windows_widen(pattern, (wchar_t[LONGEST_PATH]){0}), &entry);
    const bool opened = windows_check(search != INVALID_HANDLE_VALUE);
    for (bool found = opened; found; found = FindNextFileW(search, &entry)) {
        char *const name = windows_narrow(entry.cFileName);
        if (with_hidden || (name[0] != '.' && !(entry.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN))) {
            names_add(list, text_printed("%s/%s", path, name));
        }
        free(name);
    }
    free(pattern);
    return opened && FindClose(search);
}

bool os_list_folder(const char *path, names *list) {
    return list_folder(path, false, list);
}

bool os_list_all(const char *path, names *list) {
    return list_folder(path, true, list);
}

/* isatty would take NUL for a terminal. */
bool os_is_terminal(FILE *stream) {
    return GetConsoleMode(windows_handle(stream), &(DWORD){0});
}

static void redirect_to_console(FILE *stream) {
    /* Opened for reading too, which os_is_terminal needs. */
    if (GetFileType(windows_handle(stream)) == FILE_TYPE_UNKNOWN &&
        freopen("CONOUT$", "w+", stream)) {
        (void)setvbuf(stream, NULL, _IONBF, 0);
    }
}

void windows_join_console(void) {
    if (AttachConsole(ATTACH_PARENT_PROCESS)) {
        redirect_to_console(stdout);
        redirect_to_console(stderr);
    }
    /* Frames go to standard output, where Windows would put a carriage return before each 10. */
    if (!os_is_terminal(stdout) && _fileno(stdout) >= 0) {
        (void)_setmode(_fileno(stdout), _O_BINARY);
    }
}

/* A console gets UTF-16, since it would read bytes in its own code page. */
void os_report(const char *message) {
    char *const line = text_printed("ripple: %s\n", message);
    wchar_t wide[LONGEST_PATH];
    const DWORD length = (DWORD)wcslen(windows_widen(line, wide));
    if (!WriteConsoleW(windows_handle(stderr), wide, length, &(DWORD){0}, NULL)) {
        (void)fputs(line, stderr);
        (void)fflush(stderr); /* which Windows buffers when it is a file */
    }
    free(line);
}

/* Explorer gives a program no streams at all. */
bool os_stderr_is_desktop_log(void) {
    return _fileno(stderr) < 0;
}

static atomic_bool interrupted;
static HANDLE watched_thread;

/* Runs on a thread of its own. If the console is closing, the process ends when this returns. */
static BOOL WINAPI note_interrupt(DWORD event) {
    (void)event;
    interrupted = true;
    /* Repeated every second, since stdio retries a partial write. */
    for (int32_t second = 0; second < 5; second++) {
        (void)CancelSynchronousIo(watched_thread);
        Sleep(1000);
    }
    return TRUE;
}

void os_watch_for_interrupts(void) {
    watched_thread = OpenThread(THREAD_TERMINATE, FALSE, GetCurrentThreadId());
    (void)SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool os_interrupted(void) {
    return interrupted;
}

/* Windows asks a window to close by a message, and has no such signals. */
void os_quit_on_hangup(void) {}

double os_local_hour(void) {
    SYSTEMTIME local;
    GetLocalTime(&local);
    return local.wHour + (local.wMinute * 60 + local.wSecond) / 3600.0;
}
