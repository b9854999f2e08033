/* system.h's other programs, for Linux, macOS and their relatives. */
#include "streams.h"
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum {
    STREAMS = 3
};

/* What the thread that starts a program is asked, and what it answers. */
typedef struct launch {
    const char *const *arguments;
    int streams[STREAMS];
    bool leads_group, is_tied;
    bool answered;
    pid_t id;
    int cause; /* an error number */
} launch;

/* One start at a time, so that no program inherits a pipe that is not yet marked as private. */
static pthread_mutex_t starting = PTHREAD_MUTEX_INITIALIZER;
static pthread_mutex_t answering = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t answer = PTHREAD_COND_INITIALIZER;

static bool open_pipe(int ends[2]) {
    if (pipe(ends) != 0) {
        return false;
    }
    (void)fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    (void)fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

/* Runs in the new process, and returns only on failure. */
static void become_program(const launch *asked, pid_t parent) {
#ifdef __linux__
    if (asked->is_tied) {
        (void)prctl(PR_SET_PDEATHSIG, SIGKILL);
    }
#endif
    bool ready = getppid() == parent && (!asked->leads_group || setpgid(0, 0) == 0);
    /* By way of higher numbers, since a stream may be at another's number if ours were closed. */
    int moved[STREAMS] = {0};
    for (int i = 0; ready && i < STREAMS; i++) {
        moved[i] = fcntl(asked->streams[i], F_DUPFD_CLOEXEC, STREAMS);
        ready = moved[i] >= 0;
    }
    for (int i = 0; ready && i < STREAMS; i++) {
        ready = dup2(moved[i], i) == i;
    }
    if (ready) {
        (void)execvp(asked->arguments[0], (char *const *)asked->arguments);
    }
}

/* A pipe that closes unwritten means that the program runs. Returns an error number. */
static int spawn(const launch *asked, pid_t *id) {
    int report[2];
    if (!open_pipe(report)) {
        return errno;
    }
    const pid_t parent = getpid();
    *id = fork();
    if (*id == 0) {
        become_program(asked, parent);
        const int failure = errno;
        _exit(write(report[1], &failure, sizeof failure) > 0 ? EXIT_FAILURE : EXIT_FAILURE + 1);
    }
    int cause = *id < 0 ? errno : 0;
    (void)close(report[1]);
    while (*id > 0 && read(report[0], &cause, sizeof cause) < 0 && errno == EINTR) {
    }
    (void)close(report[0]);
    while (*id > 0 && cause != 0 && waitpid(*id, NULL, 0) < 0 && errno == EINTR) {
    }
    return cause;
}

/* Linux ties a program to the thread that started it, so that thread lasts as long as it does. */
static void *keep_program(void *context) {
    launch *const asked = context;
    pid_t id = 0;
    const int cause = spawn(asked, &id);
    (void)pthread_mutex_lock(&answering);
    asked->id = id;
    asked->cause = cause;
    asked->answered = true;
    (void)pthread_cond_signal(&answer);
    (void)pthread_mutex_unlock(&answering);
    siginfo_t ending;
    while (cause == 0 && waitid(P_PID, (id_t)id, &ending, WEXITED | WNOWAIT) < 0 &&
           errno == EINTR) {
    }
    return NULL;
}

/* Returns an error number. */
static int spawn_tied(launch *asked) {
    pthread_t keeper;
    const int cause = pthread_create(&keeper, NULL, keep_program, asked);
    if (cause != 0) {
        return cause;
    }
    (void)pthread_detach(keeper);
    (void)pthread_mutex_lock(&answering);
    while (!asked->answered) {
        (void)pthread_cond_wait(&answer, &answering);
    }
    (void)pthread_mutex_unlock(&answering);
    return asked->cause;
}

/* Returns an error number. */
static int start_piped(program *child, launch *asked, bool they_read, int nothing) {
    int ends[2];
    if (!open_pipe(ends)) {
        return errno;
    }
    const int theirs = ends[!they_read];
    asked->streams[STDIN_FILENO] = they_read ? theirs : nothing;
    asked->streams[STDOUT_FILENO] = they_read ? nothing : theirs;
    asked->streams[STDERR_FILENO] = child->errors ? fileno(child->errors) : nothing;
    child->pipe = fdopen(ends[they_read], they_read ? "wb" : "rb");
    int cause = errno;
    if (child->pipe) {
        cause = asked->is_tied ? spawn_tied(asked) : spawn(asked, &asked->id);
    } else {
        (void)close(ends[they_read]);
    }
    (void)close(theirs);
    return cause;
}

/* A program that we read from leads a group of its own. If it is a script around the real one,
 * both can then be ended, and the pipe closes. */
static bool start(program *child, const char *const *arguments, program_pipe piped, bool is_tied) {
    launch asked = {
        .arguments = arguments, .leads_group = piped == PIPE_FROM_PROGRAM, .is_tied = is_tied};
    (void)pthread_mutex_lock(&starting);
    *child = (program){.errors = tmpfile()};
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    const int cause =
        nothing < 0 ? errno : start_piped(child, &asked, piped == PIPE_TO_PROGRAM, nothing);
    if (nothing >= 0) {
        (void)close(nothing);
    }
    (void)pthread_mutex_unlock(&starting);
    if (cause != 0) {
        close_stream(&child->pipe);
        close_stream(&child->errors);
        errno = cause;
        return false;
    }
    child->id = asked.id;
    return true;
}

bool os_start(program *child, const char *const *arguments, program_pipe piped) {
    return start(child, arguments, piped, false);
}

bool os_start_tied(program *child, const char *const *arguments, program_pipe piped) {
    return start(child, arguments, piped, true);
}

void os_make_unhurried(const program *child) {
    const int niceness = 10;
    (void)setpriority(PRIO_PROCESS, (id_t)child->id, niceness);
}

char *os_own_path(void) {
#ifdef __APPLE__
    char path[PROBLEM_BYTES];
    return _NSGetExecutablePath(path, &(uint32_t){sizeof path}) == 0 ? os_real_path(path) : NULL;
#else
    return os_real_path("/proc/self/exe");
#endif
}

static void send_signal(const program *child, int signal_number) {
    if (child->id && kill(-(pid_t)child->id, signal_number) != 0) {
        (void)kill((pid_t)child->id, signal_number);
    }
}

void os_kill(const program *child) {
    send_signal(child, SIGKILL);
}

void os_interrupt(const program *child) {
    send_signal(child, SIGTERM);
}

bool os_finish(program *child, problem *said) {
    int status = -1;
    do {
        if (os_interrupted()) {
            os_kill(child);
        }
        close_stream(&child->pipe);
    } while (child->id && waitpid((pid_t)child->id, &status, 0) < 0 && errno == EINTR);
    take_last_words(child, said);
    return status == 0;
}
