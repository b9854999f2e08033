/* Making paths and taking them apart. The caller frees each `char *`. */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include "system.h"

bool path_is_absolute(const char *path);
/* The part of a path after its last separator. */
const char *path_name(const char *path);
/* A path within one of the user's folders. NULL if the user has no home. */
char *path_in(user_folder folder, const char *rest);
/* A copy in which a leading ~/ is the user's home, unless the current folder has an entry named ~.
 */
char *path_expand_home(const char *typed);
/* Joins the folder of the file `from` and `relative`, unless that is absolute. The result ends with
 * `relative`. */
char *path_resolve(const char *relative, const char *from);
/* The way from a folder, which ends with a slash, to `target`. Both are absolute, with forward
 * slashes. */
char *path_between(const char *folder, const char *target);
/* The path of `target` relative to the folder of the file `from`, with forward slashes. NULL if
 * either's folder is missing. */
char *path_relative(const char *target, const char *from);

#endif
