/* What the program needs from the operating system. Paths are UTF-8. A failure sets errno. */
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include "common/names.h"
#include "common/problem.h"

#include <stdio.h>

typedef enum path_kind {
    PATH_MISSING,
    PATH_FILE,
    PATH_FOLDER,
    PATH_STREAM /* a pipe or a device */
} path_kind;

bool os_is_separator(char letter);
path_kind os_path_kind(const char *path);
bool os_same_file(const char *a, const char *b);
/* The absolute path with links followed, which the caller frees. NULL if it does not exist. */
char *os_real_path(const char *path);

/* As open, but it gives a binary stream, which the programs that we start do not inherit. */
FILE *os_open(const char *path, int flags, int permissions);
/* Opens or makes a file, which nobody else can claim until it is closed or we die. NULL on failure,
 * with EWOULDBLOCK if another has it. */
FILE *os_claim(const char *path);
/* Waits until what was written has reached the disk. */
bool os_sync(FILE *file);
/* Renames a file over another atomically, keeping the old one's permissions. */
bool os_replace(const char *from, const char *to);
bool os_remove(const char *path);
/* Call it for a finished file that the user asked for. A browser downloads it, and then empties it
 * unless it is a recent scene. On a disk it is already where they will find it. */
void os_deliver(const char *path);
/* The cause and the way out, for an errno that is about a browser's storage. Otherwise NULL. */
const char *os_storage_fault(int cause);
bool os_is_terminal(FILE *stream);
/* Writes "ripple: " and this line to standard error, in any script even on a Windows console. */
void os_report(const char *message);
/* Whether standard error is the desktop's own log, as after a double click on the program. */
bool os_stderr_is_desktop_log(void);
/* A monotonic clock. */
double os_seconds(void);
/* The time of day, from 0 to 24, in the time zone that the system has now. */
double os_local_hour(void);

typedef enum user_folder {
    FOLDER_HOME,
    FOLDER_PREFERENCES,
    FOLDER_PICTURES,
    FOLDER_VIDEOS,
    FOLDER_DESKTOP
} user_folder;

/* It may not exist yet. The caller frees the path. NULL if the user has no home. */
char *os_user_folder(user_folder which);
bool os_make_folder(const char *path);
/* Adds the path of everything in a folder that is not hidden. */
bool os_list_folder(const char *path, names *list);
/* The same, with what is hidden, and so with "." and "..". */
bool os_list_all(const char *path, names *list);

typedef enum program_pipe {
    PIPE_TO_PROGRAM,
    PIPE_FROM_PROGRAM,
    PIPE_NONE /* it runs on its own, and may outlive us */
} program_pipe;

/* A zeroed program is not running. */
typedef struct program {
    intptr_t id, group; /* of its process, and of that with all that it starts */
    FILE *pipe;
    FILE *errors; /* collects its standard error; may be NULL */
} program;

/* Finds a program on the PATH, or on Windows first beside our own, and starts it with no shell. The
 * arguments end with NULL. On Linux and Windows a piped one ends with us, even if we are killed. */
bool os_start(program *child, const char *const *arguments, program_pipe piped);
/* The calling thread gives way to others. On Linux, so does all that it starts. */
void os_lower_priority(void);
/* The path of our own executable, which the caller frees. NULL if it cannot be found. */
char *os_own_path(void);
/* Ends it at once. os_finish must still be called. */
void os_kill(const program *child);
/* Closes its pipe, and returns whether it ends within a moment. os_finish then does not wait. */
bool os_has_ended(program *child);
/* Closes its pipe and waits for it, or ends it if we are interrupted. Returns whether it succeeded,
 * and puts its standard error in `errors`. */
bool os_finish(program *child, problem *errors);

/* From now on Ctrl+C, SIGTERM and a closed terminal do not end the process: they set os_interrupted
 * and make a blocked call fail. A closed pipe only makes a write fail. */
void os_watch_for_interrupts(void);
bool os_interrupted(void);
/* For the window: a closed terminal asks it to quit. A closed pipe or a file size limit only makes
 * a write fail. */
void os_quit_on_hangup(void);

#endif
