/* Paths that count from another file's folder. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include <stdbool.h>

bool path_is_absolute(const char *path);
/* The way to an existing file from the folder of `from`, with forward slashes. The caller frees
 * it. NULL if either is missing. */
char *path_relative(const char *target, const char *from);

#endif
