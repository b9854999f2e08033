/* Starting and ending child programs, for Windows. */
#include "common/text.h"
#include "streams.h"
#include "system.h"
#include "windows_calls.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* What a program's id points to. The job also holds whatever the program starts. */
typedef struct running {
    HANDLE process, job;
} running;

enum {
    INPUT_STREAM,
    OUTPUT_STREAM,
    ERROR_STREAM,
    STREAMS,
    PIPE_BYTES = 1 << 16,
    POLL_MS = 50 /* between checks for Ctrl+C */
};

/* NOLINTBEGIN(performance-no-int-to-ptr): both are pointers that are kept as integers */
static running *running_of(const program *child) {
    return (running *)child->id;
}

static HANDLE handle_of(int number) {
    return (HANDLE)_get_osfhandle(number);
}
/* NOLINTEND(performance-no-int-to-ptr) */

/* Backslashes are literal except before a quote, so only those are doubled. Returns the end. */
static char *add_quoted(char *end, const char *argument) {
    *end++ = '"';
    for (size_t backslashes = 0;; argument++) {
        if (*argument == '"' || *argument == '\0') {
            const size_t more = backslashes + (*argument == '"');
            memset(end, '\\', more);
            end += more;
        }
        if (*argument == '\0') {
            *end++ = '"';
            return end;
        }
        backslashes = *argument == '\\' ? backslashes + 1 : 0;
        *end++ = *argument;
    }
}

static wchar_t *command_line(const char *const *arguments) {
    size_t size = 1;
    for (const char *const *at = arguments; *at; at++) {
        size += 2 * strlen(*at) + strlen("\"\" ");
    }
    char *const line = calloc(size, 1);
    char *end = line;
    for (const char *const *at = arguments; line && *at; at++) {
        end = add_quoted(end, *at);
        *end++ = at[1] ? ' ' : '\0';
    }
    wchar_t *const wide = line ? windows_widen(line) : NULL;
    free(line);
    return wide;
}

static bool find_in(const wchar_t *folders, const wchar_t *name, wchar_t found[LONGEST_PATH]) {
    const DWORD length =
        folders ? SearchPathW(folders, name, L".exe", LONGEST_PATH, found, NULL) : 0;
    return length > 0 && length < LONGEST_PATH;
}

/* By its whole path, since a search would split our folder's name at any semicolon. */
static bool find_beside_us(const char *name, wchar_t found[LONGEST_PATH]) {
    char *const own = os_own_path();
    char *const path =
        own ? text_printed("%.*s%s", (int)(strrchr(own, '\\') + 1 - own), own, name) : NULL;
    wchar_t *const wide = path ? windows_widen(path) : NULL;
    const bool is_there = wide && find_in(L".", wide, found);
    free(wide);
    free(path);
    free(own);
    return is_there;
}

/* Left to itself, CreateProcess would look in the current folder, and give a .bat to the shell. */
static bool find_program(const char *name, wchar_t found[LONGEST_PATH]) {
    wchar_t *const wide = windows_widen(name);
    const bool is_path = strpbrk(name, "/\\");
    const bool is_there = wide && ((!is_path && find_beside_us(name, found)) ||
                                   find_in(is_path ? L"." : _wgetenv(L"PATH"), wide, found));
    free(wide);
    if (!is_there) {
        errno = ENOENT;
        return false;
    }
    const wchar_t *const ending = wcsrchr(found, L'.');
    errno = ENOEXEC;
    return ending && _wcsicmp(ending, L".exe") == 0;
}

/* tmpfile would want to write at the root of the drive. */
static FILE *temporary_file(void) {
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH];
    if (!GetTempPathW(MAX_PATH + 1, folder) || !GetTempFileNameW(folder, L"rip", 0, path)) {
        return NULL;
    }
    return windows_stream(_wopen(path, _O_RDWR | _O_BINARY | _O_NOINHERIT | _O_TEMPORARY), "rb+");
}

/* The program inherits only its three streams, even if another thread is starting one too. */
static bool create(const wchar_t *path, wchar_t *line, HANDLE streams[STREAMS], running *made) {
    SIZE_T size = 0;
    (void)InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW start = {.StartupInfo = {.cb = sizeof start,
                                            .dwFlags = STARTF_USESTDHANDLES,
                                            .hStdInput = streams[INPUT_STREAM],
                                            .hStdOutput = streams[OUTPUT_STREAM],
                                            .hStdError = streams[ERROR_STREAM]},
                            .lpAttributeList = size > 0 ? malloc(size) : NULL};
    PROCESS_INFORMATION started = {0};
    bool created =
        start.lpAttributeList &&
        windows_check(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size));
    if (created) {
        /* Suspended until it is in the job, so that nothing it starts is outside. */
        const DWORD flags = EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW | CREATE_SUSPENDED;
        created = windows_check(
            UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                      streams, STREAMS * sizeof(HANDLE), NULL, NULL) &&
            CreateProcessW(path, line, NULL, NULL, TRUE, flags, NULL, NULL, &start.StartupInfo,
                           &started));
        DeleteProcThreadAttributeList(start.lpAttributeList);
    }
    free(start.lpAttributeList);
    if (created) {
        *made = (running){started.hProcess, CreateJobObjectW(NULL, NULL)};
        (void)AssignProcessToJobObject(made->job, made->process);
        (void)ResumeThread(started.hThread);
        (void)CloseHandle(started.hThread);
    }
    return created;
}

static bool create_with_streams(const wchar_t *path, wchar_t *line, const int numbers[STREAMS],
                                running *made) {
    HANDLE self = GetCurrentProcess();
    HANDLE streams[STREAMS];
    int32_t ready = 0;
    while (ready < STREAMS &&
           windows_check(DuplicateHandle(self, handle_of(numbers[ready]), self, &streams[ready], 0,
                                         TRUE, DUPLICATE_SAME_ACCESS))) {
        ready++;
    }
    const bool created = ready == STREAMS && create(path, line, streams, made);
    while (ready > 0) {
        (void)CloseHandle(streams[--ready]);
    }
    return created;
}

static bool start_piped(program *child, const wchar_t *path, wchar_t *line, bool child_reads,
                        running *made) {
    int ends[2];
    if (_pipe(ends, PIPE_BYTES, _O_BINARY | _O_NOINHERIT) != 0) {
        return false;
    }
    const int child_end = ends[!child_reads];
    const int null_device = _open("NUL", _O_RDWR | _O_NOINHERIT);
    child->pipe = windows_stream(ends[child_reads], child_reads ? "wb" : "rb");
    child->errors = temporary_file();
    const int numbers[STREAMS] = {child_reads ? child_end : null_device,
                                  child_reads ? null_device : child_end,
                                  child->errors ? _fileno(child->errors) : null_device};
    const bool started =
        child->pipe && null_device >= 0 && create_with_streams(path, line, numbers, made);
    (void)_close(child_end);
    if (null_device >= 0) {
        (void)_close(null_device);
    }
    return started;
}

bool os_start(program *child, const char *const *arguments, program_pipe piped) {
    *child = (program){0};
    wchar_t path[LONGEST_PATH];
    wchar_t *const line = command_line(arguments);
    running *const made = malloc(sizeof *made);
    const bool started = line && made && find_program(arguments[0], path) &&
                         start_piped(child, path, line, piped == PIPE_TO_PROGRAM, made);
    const int cause = errno;
    free(line);
    if (!started) {
        free(made);
        close_stream(&child->pipe);
        close_stream(&child->errors);
        errno = cause;
        return false;
    }
    child->id = (intptr_t)made;
    return true;
}

bool os_start_tied(program *child, const char *const *arguments, program_pipe piped) {
    if (!os_start(child, arguments, piped)) {
        return false;
    }
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    (void)SetInformationJobObject(running_of(child)->job, JobObjectExtendedLimitInformation,
                                  &limits, sizeof limits);
    return true;
}

void os_lower_priority(void) {
    (void)SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

char *os_own_path(void) {
    wchar_t path[LONGEST_PATH];
    const DWORD length = GetModuleFileNameW(NULL, path, LONGEST_PATH);
    return windows_check(length > 0 && length < LONGEST_PATH) ? windows_narrow(path) : NULL;
}

void os_kill(const program *child) {
    if (child->id) {
        (void)TerminateJobObject(running_of(child)->job, EXIT_FAILURE);
        (void)TerminateProcess(running_of(child)->process, EXIT_FAILURE);
    }
}

bool os_has_ended(program *child) {
    close_stream(&child->pipe);
    return !child->id || WaitForSingleObject(running_of(child)->process, POLL_MS) != WAIT_TIMEOUT;
}

bool os_finish(program *child, problem *errors) {
    close_stream(&child->pipe);
    DWORD status = EXIT_FAILURE;
    running *const started = running_of(child);
    if (started) {
        while (WaitForSingleObject(started->process, POLL_MS) == WAIT_TIMEOUT) {
            if (os_interrupted()) {
                os_kill(child);
            }
        }
        (void)GetExitCodeProcess(started->process, &status);
        (void)CloseHandle(started->process);
        (void)CloseHandle(started->job);
        free(started);
    }
    collect_errors(child, errors);
    return status == 0;
}
