/* Starting and ending child programs, for Windows. A program's id is the handle of its process, and
 * its group is that of a job, which also holds whatever the program starts. */
#include "common/text.h"
#include "paths.h"
#include "platform.h"
#include "windows_calls.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

enum {
    PIPE_BYTES = 1 << 16,
    WAIT_MS = 10
};

static HANDLE handle_of(intptr_t number) {
    return (HANDLE)number; /* NOLINT(performance-no-int-to-ptr) */
}

bool platform_pipe(int ends[2]) {
    return _pipe(ends, PIPE_BYTES, PLATFORM_OPEN_FLAGS) == 0;
}

/* tmpfile would want to write at the root of the drive. */
FILE *platform_temporary_file(void) {
    char folder[MAX_PATH + 1];
    char path[MAX_PATH];
    const bool made =
        GetTempPathA(sizeof folder, folder) && GetTempFileNameA(folder, "rip", 0, path);
    return made ? fopen(path, "w+bD") : NULL; /* D deletes it once it is closed */
}

/* Backslashes are literal except before a quote, so only those are doubled. */
static void add_quoted(char line[LONGEST_PATH], const char *argument) {
    text_append(line, LONGEST_PATH, line[0] ? " \"" : "\"");
    for (const char *at = argument; *at; at++) {
        const char after_backslashes = at[strspn(at, "\\")];
        const bool is_escaped = after_backslashes == '"' || after_backslashes == '\0';
        text_append(line, LONGEST_PATH, "%s%c", is_escaped ? "\\" : "", *at);
    }
    text_append(line, LONGEST_PATH, "\"");
}

static bool find_in(const char *folders, const char *name, char found[LONGEST_PATH]) {
    const DWORD length =
        folders ? SearchPathA(folders, name, ".exe", LONGEST_PATH, found, NULL) : 0;
    return length > 0 && length < LONGEST_PATH;
}

static bool find_in_our_folder(const char *within, const char *name, char found[LONGEST_PATH]) {
    /* A whole path, since a search would split our folder's name at any semicolon. */
    char *const own_path = os_own_path();
    char *const path =
        text_printed("%.*s%s%s.exe", (int)(path_name(own_path) - own_path), own_path, within, name);
    const bool is_there = find_in(".", path, found);
    free(path);
    free(own_path);
    return is_there;
}

/* Left to itself, CreateProcess would look in the current folder, and give a .bat to the shell.
 * What the user has put beside us comes before the tools that we are shipped with. */
static bool find_program(const char *name, char found[LONGEST_PATH]) {
    const bool is_there = strpbrk(name, "/\\") ? find_in(".", name, found)
                                               : find_in_our_folder("", name, found) ||
                                                     find_in_our_folder("tools\\", name, found) ||
                                                     find_in(getenv("PATH"), name, found);
    errno = is_there ? ENOEXEC : ENOENT;
    return is_there && text_ends_with(found, ".exe");
}

static HANDLE inheritable(FILE *stream) {
    (void)SetHandleInformation(windows_handle(stream), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return windows_handle(stream);
}

bool platform_spawn(program *child, const char *const *arguments,
                    FILE *const streams[STANDARD_STREAMS], bool ends_with_us) {
    char path[LONGEST_PATH];
    char line[LONGEST_PATH] = "";
    for (const char *const *argument = arguments; *argument; argument++) {
        add_quoted(line, *argument);
    }
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = inheritable(streams[0]),
                          .hStdOutput = inheritable(streams[1]),
                          .hStdError = inheritable(streams[2])};
    PROCESS_INFORMATION started;
    /* Suspended until it is in the job, so that nothing it starts is outside. */
    const DWORD flags = CREATE_NO_WINDOW | CREATE_SUSPENDED;
    if (!find_program(arguments[0], path) ||
        !windows_check(
            CreateProcessA(path, line, NULL, NULL, TRUE, flags, NULL, NULL, &start, &started))) {
        return false;
    }
    HANDLE job = CreateJobObjectA(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags = ends_with_us ? JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE : 0};
    (void)SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    (void)AssignProcessToJobObject(job, started.hProcess);
    (void)ResumeThread(started.hThread);
    (void)CloseHandle(started.hThread);
    child->id = (intptr_t)started.hProcess;
    child->group = (intptr_t)job;
    return true;
}

bool platform_wait(const program *child) {
    return WaitForSingleObject(handle_of(child->id), WAIT_MS) != WAIT_TIMEOUT;
}

bool platform_reap(const program *child) {
    DWORD status = EXIT_FAILURE;
    (void)GetExitCodeProcess(handle_of(child->id), &status);
    (void)CloseHandle(handle_of(child->id));
    (void)CloseHandle(handle_of(child->group));
    return status == 0;
}

void os_kill(const program *child) {
    if (child->id) {
        (void)TerminateJobObject(handle_of(child->group), EXIT_FAILURE);
    }
}

void os_lower_priority(void) {
    (void)SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

char *os_own_path(void) {
    char path[LONGEST_PATH];
    return text_printed("%.*s", (int)GetModuleFileNameA(NULL, path, sizeof path), path);
}
