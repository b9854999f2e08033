/* A child program's streams: a pipe to or from it, and a temporary file for its errors. */
#include "platform.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

/* One start at a time, so that no program inherits the pipe of another. */
static pthread_mutex_t start_lock = PTHREAD_MUTEX_INITIALIZER;

static void close_stream(FILE **stream) {
    if (*stream) {
        (void)fclose(*stream);
        *stream = NULL;
    }
}

/* Gives `child` our end, and returns the program's. NULL on failure. */
static FILE *open_pipe(program *child, bool child_reads) {
    int ends[2];
    if (!platform_pipe(ends)) {
        return NULL;
    }
    FILE *const streams[] = {fdopen(ends[0], "rb"), fdopen(ends[1], "wb")};
    child->pipe = streams[child_reads];
    return streams[!child_reads];
}

bool os_start(program *child, const char *const *arguments, program_pipe piped) {
    (void)pthread_mutex_lock(&start_lock);
    *child = (program){0};
    FILE *null_device = os_open(PLATFORM_NULL_DEVICE, O_RDWR, 0);
    FILE *child_end = NULL;
    FILE *streams[STANDARD_STREAMS] = {null_device, null_device, null_device};
    if (piped != PIPE_NONE) {
        child->errors = platform_temporary_file();
        child_end = open_pipe(child, piped == PIPE_TO_PROGRAM);
        streams[piped == PIPE_TO_PROGRAM ? STDIN_FILENO : STDOUT_FILENO] = child_end;
        streams[STDERR_FILENO] = child->errors ? child->errors : null_device;
    }
    const bool started = null_device && (piped == PIPE_NONE || (child_end && child->pipe)) &&
                         platform_spawn(child, arguments, streams, piped != PIPE_NONE);
    const int cause = errno;
    close_stream(&child_end);
    close_stream(&null_device);
    if (!started) {
        close_stream(&child->pipe);
        close_stream(&child->errors);
    }
    (void)pthread_mutex_unlock(&start_lock);
    errno = cause;
    return started;
}

bool os_has_ended(program *child) {
    close_stream(&child->pipe);
    return !child->id || platform_wait(child);
}

/* All of the file, or its start and its end if it is too long. */
static void read_errors(FILE *file, problem *errors) {
    const size_t half = (sizeof errors->text - 1) / 2;
    size_t length = 0;
    if (file && fseek(file, 0, SEEK_END) == 0) {
        const long tail_start = ftell(file) - (long)half;
        length = fseek(file, 0, SEEK_SET) == 0 ? fread(errors->text, 1, half, file) : 0;
        if (tail_start <= (long)half || fseek(file, tail_start, SEEK_SET) == 0) {
            length += fread(errors->text + length, 1, half, file);
        }
    }
    errors->text[length] = '\0';
}

bool os_finish(program *child, problem *errors) {
    do {
        if (os_interrupted()) {
            os_kill(child);
        }
    } while (!os_has_ended(child));
    const bool succeeded = child->id && platform_reap(child);
    read_errors(child->errors, errors);
    close_stream(&child->errors);
    *child = (program){0};
    return succeeded;
}
