/* Starting and ending child programs, for POSIX systems. */
#include "streams.h"
#include "system.h"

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

enum {
    STREAMS = 3
};

/* A request to start a program, and its result. */
typedef struct launch {
    const char *const *arguments;
    int streams[STREAMS];
    bool is_tied;
    bool is_done;
    pid_t id;
    int cause; /* an error number */
} launch;

/* One start at a time, so that no program inherits a pipe that is not yet close-on-exec. */
static pthread_mutex_t start_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_mutex_t result_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t result_ready = PTHREAD_COND_INITIALIZER;

static bool open_pipe(int ends[2]) {
    if (pipe(ends) != 0) {
        return false;
    }
    (void)fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    (void)fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

/* Runs in the new process, and returns only on failure. */
static void exec_program(const launch *request, pid_t parent) {
#ifdef __linux__
    if (request->is_tied) {
        (void)prctl(PR_SET_PDEATHSIG, SIGKILL);
    }
#endif
    bool ready = getppid() == parent && setpgid(0, 0) == 0;
    /* Moved above 2 first: if our own streams were closed, these may be among 0, 1 and 2. */
    int moved[STREAMS] = {0};
    for (int i = 0; ready && i < STREAMS; i++) {
        moved[i] = fcntl(request->streams[i], F_DUPFD_CLOEXEC, STREAMS);
        ready = moved[i] >= 0;
    }
    for (int i = 0; ready && i < STREAMS; i++) {
        ready = dup2(moved[i], i) == i;
    }
    if (ready) {
        (void)execvp(request->arguments[0], (char *const *)request->arguments);
    }
}

/* Returns an error number, which the child sends through a pipe if exec fails. */
static int spawn(const launch *request, pid_t *id) {
    int report[2];
    if (!open_pipe(report)) {
        return errno;
    }
    const pid_t parent = getpid();
    *id = fork();
    if (*id == 0) {
        exec_program(request, parent);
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

/* Linux kills a tied program when the thread that started it ends, so this thread outlasts it. */
static void *spawn_and_outlast(void *context) {
    launch *const request = context;
    pid_t id = 0;
    const int cause = spawn(request, &id);
    (void)pthread_mutex_lock(&result_lock);
    request->id = id;
    request->cause = cause;
    request->is_done = true;
    (void)pthread_cond_signal(&result_ready);
    (void)pthread_mutex_unlock(&result_lock);
    siginfo_t ending;
    while (cause == 0 && waitid(P_PID, (id_t)id, &ending, WEXITED | WNOWAIT) < 0 &&
           errno == EINTR) {
    }
    return NULL;
}

/* Returns an error number. */
static int spawn_tied(launch *request) {
    pthread_t thread;
    const int cause = pthread_create(&thread, NULL, spawn_and_outlast, request);
    if (cause != 0) {
        return cause;
    }
    (void)pthread_detach(thread);
    (void)pthread_mutex_lock(&result_lock);
    while (!request->is_done) {
        (void)pthread_cond_wait(&result_ready, &result_lock);
    }
    (void)pthread_mutex_unlock(&result_lock);
    return request->cause;
}

/* Returns an error number. */
static int start_piped(program *child, launch *request, bool child_reads, int null_device) {
    int ends[2];
    if (!open_pipe(ends)) {
        return errno;
    }
    const int child_end = ends[!child_reads];
    request->streams[STDIN_FILENO] = child_reads ? child_end : null_device;
    request->streams[STDOUT_FILENO] = child_reads ? null_device : child_end;
    request->streams[STDERR_FILENO] = child->errors ? fileno(child->errors) : null_device;
    child->pipe = fdopen(ends[child_reads], child_reads ? "wb" : "rb");
    int cause = errno;
    if (child->pipe) {
        cause = request->is_tied ? spawn_tied(request) : spawn(request, &request->id);
    } else {
        (void)close(ends[child_reads]);
    }
    (void)close(child_end);
    return cause;
}

/* A program leads a group of its own. So a script around the real one is ended with it, and the
 * terminal's signals reach only us, who decide whether a clip is finished first. */
static bool start(program *child, const char *const *arguments, program_pipe piped, bool is_tied) {
    launch request = {.arguments = arguments, .is_tied = is_tied};
    (void)pthread_mutex_lock(&start_lock);
    *child = (program){.errors = tmpfile()};
    const int null_device = open("/dev/null", O_RDWR | O_CLOEXEC);
    const int cause = null_device < 0
                          ? errno
                          : start_piped(child, &request, piped == PIPE_TO_PROGRAM, null_device);
    if (null_device >= 0) {
        (void)close(null_device);
    }
    (void)pthread_mutex_unlock(&start_lock);
    if (cause != 0) {
        close_stream(&child->pipe);
        close_stream(&child->errors);
        errno = cause;
        return false;
    }
    child->id = request.id;
    return true;
}

bool os_start(program *child, const char *const *arguments, program_pipe piped) {
    return start(child, arguments, piped, false);
}

bool os_start_tied(program *child, const char *const *arguments, program_pipe piped) {
    return start(child, arguments, piped, true);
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

void os_kill(const program *child) {
    if (child->id) {
        (void)kill(-(pid_t)child->id, SIGKILL);
    }
}

bool os_has_ended(program *child) {
    const struct timespec moment = {.tv_nsec = 2000000};
    siginfo_t ending = {0};
    close_stream(&child->pipe);
    (void)nanosleep(&moment, NULL);
    return !child->id ||
           waitid(P_PID, (id_t)child->id, &ending, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           ending.si_pid != 0;
}

bool os_finish(program *child, problem *errors) {
    int status = -1;
    do {
        if (os_interrupted()) {
            os_kill(child);
        }
        close_stream(&child->pipe);
    } while (child->id && waitpid((pid_t)child->id, &status, 0) < 0 && errno == EINTR);
    collect_errors(child, errors);
    return status == 0;
}
