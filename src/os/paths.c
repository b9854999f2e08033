/* Folders are compared with their links followed, since ".." leads out of the real folder. */
#include "paths.h"

#include "common/text.h"

#include <stdlib.h>
#include <string.h>

bool path_is_absolute(const char *path) {
    return os_is_separator(path[0]) || (os_is_separator('\\') && path[0] && path[1] == ':');
}

const char *path_name(const char *path) {
    const char *name = path;
    for (const char *at = path; *at; at++) {
        if (os_is_separator(*at)) {
            name = at + 1;
        }
    }
    return name;
}

char *path_in(user_folder folder, const char *rest) {
    char *const place = os_user_folder(folder);
    char *const path = place ? text_printed("%s/%s", place, rest) : NULL;
    free(place);
    return path;
}

char *path_expand_home(const char *typed) {
    const bool is_home =
        typed[0] == '~' && os_is_separator(typed[1]) && os_path_kind("~") == PATH_MISSING;
    char *const path = is_home ? path_in(FOLDER_HOME, typed + 2) : NULL;
    return path ? path : text_copy(typed);
}

/* Joins the real path of a file's folder and `name`, with forward slashes. */
static char *in_real_folder(const char *file, const char *name) {
    char *const folder = text_printed("%.*s.", (int)(path_name(file) - file), file);
    char *const real = os_real_path(folder);
    char *const path =
        real ? text_printed("%s%s%s", real, *path_name(real) ? "/" : "", name) : NULL;
    for (char *at = path; at && *at; at++) {
        *at = (char)(os_is_separator(*at) ? '/' : *at);
    }
    free(real);
    free(folder);
    return path;
}

char *path_resolve(const char *relative, const char *from) {
    /* Windows removes ".." from a path before it follows links, so they are followed here. */
    const bool needs_real_folder = os_is_separator('\\') && strncmp(relative, "..", 2) == 0;
    char *const real = needs_real_folder ? in_real_folder(from, relative) : NULL;
    const int folder = path_is_absolute(relative) ? 0 : (int)(path_name(from) - from);
    return real ? real : text_printed("%.*s%s", folder, from, relative);
}

char *path_between(const char *folder, const char *target) {
    const int32_t slashes_in_root = strncmp(folder, "//", 2) == 0 ? 4 : 1; /* //server/share/ */
    int32_t slashes = 0;
    size_t shared = 0;
    for (size_t i = 0; folder[i] && folder[i] == target[i]; i++) {
        slashes += folder[i] == '/';
        shared = folder[i] == '/' && slashes >= slashes_in_root ? i + 1 : shared;
    }
    char *relative = text_copy(target + shared);
    /* With nothing shared they are on different drives or shares, so the path stays absolute. */
    for (const char *at = folder + shared; shared > 0 && (at = strchr(at, '/')); at++) {
        char *const longer = text_printed("../%s", relative);
        free(relative);
        relative = longer;
    }
    return relative;
}

char *path_relative(const char *target, const char *from) {
    char *const end = in_real_folder(target, path_name(target));
    char *const start = in_real_folder(from, "");
    char *const relative = start && end ? path_between(start, end) : NULL;
    free(start);
    free(end);
    return relative;
}
