/* Starting and ending child programs, for POSIX systems. A program leads a process group of its
 * own. So a script around the real one is ended with it, and the terminal's signals reach only us.
 */
#include "platform.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

typedef struct spawn_request {
    const char *const *arguments;
    int streams[STANDARD_STREAMS];
    bool ends_with_us;
    int report; /* a pipe that takes ints: the program's id, and a failure's errno, negated */
} spawn_request;

bool platform_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

FILE *platform_temporary_file(void) {
    return tmpfile();
}

/* Runs in the new process, and returns only on failure. */
static void exec_program(spawn_request request, pid_t parent) {
#ifdef __linux__
    (void)prctl(PR_SET_PDEATHSIG, request.ends_with_us ? SIGKILL : 0);
#endif
    bool ready = getppid() == parent && setpgid(0, 0) == 0;
    /* Moved above 2 first: if our own streams were closed, these may be among 0, 1 and 2. */
    for (int i = 0; i < STANDARD_STREAMS; i++) {
        request.streams[i] = fcntl(request.streams[i], F_DUPFD_CLOEXEC, STANDARD_STREAMS);
    }
    for (int i = 0; ready && i < STANDARD_STREAMS; i++) {
        ready = dup2(request.streams[i], i) == i;
    }
    if (ready) {
        (void)execvp(request.arguments[0], (char *const *)request.arguments);
    }
}

/* A thread of its own, since Linux sends the signal of death when the thread that forked ends. */
static void *fork_and_outlast(void *context) {
    const spawn_request request = *(spawn_request *)context;
    const pid_t parent = getpid();
    const pid_t id = fork();
    if (id == 0) {
        exec_program(request, parent);
    }
    const int result = id > 0 ? id : -errno;
    const bool reported = write(request.report, &result, sizeof result) > 0;
    if (id == 0) {
        _exit(EXIT_FAILURE);
    }
    (void)close(request.report);
    while (reported && id > 0 && waitid(P_PID, (id_t)id, &(siginfo_t){0}, WEXITED | WNOWAIT) < 0 &&
           errno == EINTR) {
    }
    return NULL;
}

bool platform_spawn(program *child, const char *const *arguments,
                    FILE *const streams[STANDARD_STREAMS], bool ends_with_us) {
    int report[2];
    if (!platform_pipe(report)) {
        return false;
    }
    spawn_request request = {arguments,
                             {fileno(streams[0]), fileno(streams[1]), fileno(streams[2])},
                             ends_with_us,
                             report[1]};
    pthread_t thread;
    int cause = pthread_create(&thread, NULL, fork_and_outlast, &request);
    (void)(cause == 0 ? pthread_detach(thread) : close(report[1]));
    /* The pipe ends once the thread has closed it, and the new process has run exec or failed. */
    int result = 0;
    for (ssize_t size; (size = read(report[0], &result, sizeof result)) != 0;) {
        if (size > 0 && result > 0) {
            child->id = child->group = result;
        } else if (size > 0) {
            cause = -result;
        }
    }
    (void)close(report[0]);
    if (cause != 0 && child->id) {
        (void)platform_reap(child);
        child->id = 0;
    }
    errno = cause;
    return cause == 0;
}

bool platform_wait(const program *child) {
    siginfo_t ending = {0};
    if (waitid(P_PID, (id_t)child->id, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        ending.si_pid != 0) {
        return true;
    }
    (void)nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    return false;
}

bool platform_reap(const program *child) {
    int status = -1;
    while (waitpid((pid_t)child->id, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

void os_kill(const program *child) {
    if (child->id) {
        (void)kill(-(pid_t)child->group, SIGKILL);
    }
}

void os_lower_priority(void) {
#ifdef __linux__ /* elsewhere this would slow the whole process */
    const int niceness = 10;
    (void)setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

char *os_own_path(void) {
#ifdef __APPLE__
    char path[PROBLEM_BYTES];
    return _NSGetExecutablePath(path, &(uint32_t){sizeof path}) == 0 ? os_real_path(path) : NULL;
#else
    return os_real_path("/proc/self/exe");
#endif
}
