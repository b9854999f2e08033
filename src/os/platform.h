/* What portable.c and programs.c need from a platform. A failure sets errno. */
#ifndef OS_PLATFORM_H
#define OS_PLATFORM_H

#include "system.h"

enum {
    STANDARD_STREAMS = 3 /* input, output and error */
};

/* Added to the flags of open, for a binary file that child programs do not inherit. */
extern const int PLATFORM_OPEN_FLAGS;
extern const char PLATFORM_NULL_DEVICE[];

typedef struct path_facts {
    path_kind kind;
    uint64_t device, number; /* together they identify a file; the number is 0 if unknown */
} path_facts;

path_facts platform_examine(const char *path);

/* As pipe and tmpfile. */
bool platform_pipe(int ends[2]);
FILE *platform_temporary_file(void);
/* Starts a program on these streams, and fills in its id and group. */
bool platform_spawn(program *child, const char *const *arguments,
                    FILE *const streams[STANDARD_STREAMS], bool ends_with_us);
/* Whether a started program has ended, or does so within a few milliseconds. */
bool platform_wait(const program *child);
/* Frees what the system keeps of an ended program, and returns whether it succeeded. */
bool platform_reap(const program *child);

#endif
