/* ripple.com, which a shell prefers to ripple.exe. A prompt does not wait for a desktop program, so
 * this one runs ripple.exe, waits, and passes on its exit status. */
#include "os/windows_calls.h"

#include <stdlib.h>
#include <wchar.h>

/* Ctrl+C reaches ripple.exe too, which must have time to tidy up. */
static BOOL WINAPI keep_waiting(DWORD event) {
    (void)event;
    return TRUE;
}

int main(void) {
    static const wchar_t ENDING[] = L".exe";
    static wchar_t path[LONGEST_PATH];
    const size_t length = GetModuleFileNameW(NULL, path, LONGEST_PATH);
    if (length > wcslen(ENDING)) {
        wmemcpy(path + length - wcslen(ENDING), ENDING, wcslen(ENDING));
    }
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started;
    (void)SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start,
                        &started)) {
        (void)fputs("ripple: cannot start ripple.exe, which must be beside ripple.com\n", stderr);
        return EXIT_FAILURE;
    }
    DWORD status = EXIT_FAILURE;
    (void)WaitForSingleObject(started.hProcess, INFINITE);
    (void)GetExitCodeProcess(started.hProcess, &status);
    return (int)status;
}
