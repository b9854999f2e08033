/* All that differs between operating systems. Paths are UTF-8. A failure sets errno. */
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>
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

/* As fopen, but other programs that we start do not inherit the file. */
FILE *os_open(const char *path, const char *mode);
/* Waits until what was written has reached the disk. */
bool os_sync(FILE *file);
/* Puts a file in another's place in one indivisible move, keeping the old one's permissions. */
bool os_replace(const char *from, const char *to);
bool os_remove(const char *path);
bool os_is_writable(const char *path);
bool os_is_terminal(FILE *stream);
int32_t os_process_id(void);
/* On a clock that never goes back. */
double os_seconds(void);

/* From now on Ctrl+C and its kin only set a flag and fail a blocked call, and a closed pipe only
 * fails a write. */
void os_watch_for_interrupts(void);
bool os_interrupted(void);

#endif
