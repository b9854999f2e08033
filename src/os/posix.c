/* The file, terminal and signal functions of system.h, for POSIX systems. */
#include "system.h"

#include "common/text.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    NUMBER_PAIR_BYTES = 48
};

bool os_is_separator(char letter) {
    return letter == '/';
}

path_kind os_path_kind(const char *path) {
    struct stat info;
    if (stat(path, &info) != 0) {
        return PATH_MISSING;
    }
    if (S_ISDIR(info.st_mode)) {
        return PATH_FOLDER;
    }
    return S_ISREG(info.st_mode) ? PATH_FILE : PATH_STREAM;
}

bool os_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

char *os_real_path(const char *path) {
    return realpath(path, NULL);
}

FILE *os_open(const char *path, const char *mode) {
    FILE *const file = fopen(path, mode);
    if (file) {
        (void)fcntl(fileno(file), F_SETFD, FD_CLOEXEC);
    }
    return file;
}

FILE *os_create_like(const char *path, const char *model) {
    struct stat old;
    /* Its group may differ from the model's, so it stays private until it replaces the model. */
    const mode_t others = stat(model, &old) == 0 ? 0 : S_IRGRP | S_IWGRP | S_IROTH | S_IWOTH;
    const int number =
        open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR | others);
    FILE *const file = number >= 0 ? fdopen(number, "wb") : NULL;
    if (number >= 0 && !file) {
        (void)close(number);
    }
    return file;
}

bool os_sync(FILE *file) {
    return fsync(fileno(file)) == 0;
}

bool os_replace(const char *from, const char *to) {
    struct stat old;
    if (stat(to, &old) == 0) {
        (void)chmod(from, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    return rename(from, to) == 0;
}

bool os_remove(const char *path) {
    return unlink(path) == 0;
}

bool os_is_writable(const char *path) {
    return access(path, W_OK) == 0;
}

bool os_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) == 1;
}

void os_report(const char *message) {
    (void)fprintf(stderr, "ripple: %s\n", message);
}

bool os_stderr_is_desktop_log(void) {
    struct stat errors;
    struct stat log;
    if (fstat(STDERR_FILENO, &errors) != 0) {
        return false;
    }
    /* systemd names the journal's stream as device:inode. Older desktops keep a file. */
    const char *const journal = getenv("JOURNAL_STREAM");
    const char *const home = getenv("HOME");
    char stream[NUMBER_PAIR_BYTES] = "";
    text_append(stream, sizeof stream, "%ju:%ju", (uintmax_t)errors.st_dev,
                (uintmax_t)errors.st_ino);
    char *const path = home ? text_printed("%s/.xsession-errors", home) : NULL;
    const bool is_log = path && stat(path, &log) == 0 && S_ISREG(log.st_mode) &&
                        log.st_dev == errors.st_dev && log.st_ino == errors.st_ino;
    free(path);
    return is_log || (journal && strcmp(journal, stream) == 0);
}

int32_t os_process_id(void) {
    return getpid();
}

double os_seconds(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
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
