/* system.h's other programs, for Linux, macOS and their relatives. */
#include "streams.h"
#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

extern char **environ;

/* Gives the program a pipe, or else nothing, as one of its standard streams. */
static bool connect_stream(posix_spawn_file_actions_t *actions, int number, bool piped, int *theirs,
                           FILE **ours) {
    const bool they_read = number == STDIN_FILENO;
    int ends[2];
    if (!piped) {
        return posix_spawn_file_actions_addopen(actions, number, "/dev/null", O_RDWR, 0) == 0;
    }
    if (pipe(ends) != 0) {
        return false;
    }
    (void)fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    (void)fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    *theirs = ends[!they_read];
    if (!(*ours = fdopen(ends[they_read], they_read ? "wb" : "rb"))) {
        (void)close(ends[they_read]);
    }
    return *ours && posix_spawn_file_actions_adddup2(actions, *theirs, number) == 0;
}

/* A program that we read from leads a group of its own. If it is a script around the real one,
 * both can then be ended, and the pipe closes. Returns an error number. */
static int spawn(pid_t *id, const char *const *arguments, const posix_spawn_file_actions_t *actions,
                 program_pipe piped) {
    posix_spawnattr_t attributes;
    int cause = posix_spawnattr_init(&attributes);
    if (cause == 0) {
        (void)posix_spawnattr_setflags(&attributes,
                                       piped == PIPE_FROM_PROGRAM ? POSIX_SPAWN_SETPGROUP : 0);
        cause =
            posix_spawnp(id, arguments[0], actions, &attributes, (char *const *)arguments, environ);
        (void)posix_spawnattr_destroy(&attributes);
    }
    return cause;
}

bool os_start(program *child, const char *const *arguments, program_pipe piped) {
    *child = (program){.errors = tmpfile()};
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0) {
        close_stream(&child->errors);
        return false;
    }
    int theirs = -1;
    int unused = -1;
    pid_t id = 0;
    const bool ready =
        connect_stream(&actions, STDIN_FILENO, piped == PIPE_TO_PROGRAM, &theirs, &child->pipe) &&
        connect_stream(&actions, STDOUT_FILENO, piped == PIPE_FROM_PROGRAM, &theirs,
                       &child->pipe) &&
        (child->errors
             ? posix_spawn_file_actions_adddup2(&actions, fileno(child->errors), STDERR_FILENO) == 0
             : connect_stream(&actions, STDERR_FILENO, false, &unused, NULL));
    const int cause = ready ? spawn(&id, arguments, &actions, piped) : errno;
    (void)posix_spawn_file_actions_destroy(&actions);
    if (theirs >= 0) {
        (void)close(theirs);
    }
    if (cause != 0) {
        close_stream(&child->pipe);
        close_stream(&child->errors);
        errno = cause;
        return false;
    }
    child->id = id;
    return true;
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
    close_stream(&child->pipe);
    int status = -1;
    while (child->id && waitpid((pid_t)child->id, &status, 0) < 0 && errno == EINTR) {
    }
    take_last_words(child, said);
    return status == 0;
}
