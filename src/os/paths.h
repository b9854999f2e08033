/* Paths that are relative to another file's folder, or to the user's home. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include <stdbool.h>

bool path_is_absolute(const char *path);
/* A copy in which a leading ~/ is the user's home, unless the current folder has an entry named ~.
 * The caller frees it. NULL when there is no memory. */
char *path_expand_home(const char *typed);
/* Joins the folder of the file `from` and `relative`, unless that is absolute. The result ends with
 * `relative`, and the caller frees it. NULL when there is no memory. */
char *path_resolve(const char *relative, const char *from);
/* The path of `target` relative to the folder of the file `from`, with forward slashes. The caller
 * frees it. NULL if either's folder is missing. */
char *path_relative(const char *target, const char *from);

#endif
