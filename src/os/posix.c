/* Paths, the terminal and signals, for POSIX systems and the browser. */
#include "common/text.h"
#include "platform.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

const int PLATFORM_OPEN_FLAGS = O_CLOEXEC;
const char PLATFORM_NULL_DEVICE[] = "/dev/null";

bool os_is_separator(char letter) {
    return letter == '/';
}

path_facts platform_examine(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) {
        return (path_facts){.kind = PATH_MISSING};
    }
    const path_kind kind = S_ISREG(info.st_mode) ? PATH_FILE : PATH_STREAM;
    return (path_facts){S_ISDIR(info.st_mode) ? PATH_FOLDER : kind, (uint64_t)info.st_dev,
                        info.st_ino};
}

char *os_real_path(const char *path) {
    return realpath(path, NULL);
}

bool os_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) == 1;
}

void os_report(const char *message) {
    (void)fprintf(stderr, "ripple: %s\n", message);
}

/* systemd names the journal's stream as device:inode. Older desktops keep a file. */
bool os_stderr_is_desktop_log(void) {
    struct stat errors = {0};
    (void)fstat(STDERR_FILENO, &errors);
    char *const stream =
        text_printed("%ju:%ju", (uintmax_t)errors.st_dev, (uintmax_t)errors.st_ino);
    const char *const home = getenv("HOME");
    char *const path = text_printed("%s/.xsession-errors", home ? home : "");
    const path_facts log = platform_examine(path);
    const bool is_log = same_text(getenv("JOURNAL_STREAM"), stream) ||
                        (log.kind == PATH_FILE && log.device == (uint64_t)errors.st_dev &&
                         log.number == errors.st_ino);
    free(stream);
    free(path);
    return is_log;
}

static atomic_bool interrupted;

static void note_interrupt(int number) {
    (void)number;
    interrupted = true;
    /* stdio retries a partial write, so the signal is repeated every second. */
    (void)alarm(1);
}

static void handle_hangup(const struct sigaction *action) {
    struct sigaction hangup;
    if (sigaction(SIGHUP, NULL, &hangup) == 0 &&
        hangup.sa_handler != SIG_IGN) { /* unless under nohup */
        (void)sigaction(SIGHUP, action, NULL);
    }
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

void os_watch_for_interrupts(void) {
    /* Without SA_RESTART, so that a write to a stuck pipe gives up. */
    const struct sigaction note = {.sa_handler = note_interrupt};
    (void)sigaction(SIGINT, &note, NULL);
    (void)sigaction(SIGTERM, &note, NULL);
    (void)sigaction(SIGALRM, &note, NULL);
    handle_hangup(&note);
}

static void ask_to_quit(int number) {
    (void)number;
    (void)kill(getpid(), SIGTERM);
}

void os_quit_on_hangup(void) {
    handle_hangup(&(struct sigaction){.sa_handler = ask_to_quit});
}

bool os_interrupted(void) {
    return interrupted;
}

double os_local_hour(void) {
    const time_t now = time(NULL);
    struct tm local = {0};
    tzset(); /* localtime_r alone need not notice a new time zone */
    (void)localtime_r(&now, &local);
    return local.tm_hour + (local.tm_min * 60 + local.tm_sec) / 3600.0;
}
