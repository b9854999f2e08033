/* Paths that count from another file's folder. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include <stdbool.h>

bool path_is_absolute(const char *path);
/* A copy, with the user's home for a leading ~/ unless a folder here has that name. The caller
 * frees it. NULL when there is no memory. */
char *path_from_home(const char *typed);
/* Where a way from the folder of `from` leads. It ends with `way`, and the caller frees it. NULL
 * when there is no memory. */
char *path_follow(const char *way, const char *from);
/* The way to an existing file from the folder of `from`, with forward slashes. The caller frees
 * it. NULL if either is missing. */
char *path_relative(const char *target, const char *from);

#endif
