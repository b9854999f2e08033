/* Folders are compared with their links followed, since ".." leads out of the real folder. */
#include "paths.h"

#include "common/text.h"
#include "files.h"

#include <stdlib.h>
#include <string.h>

bool path_is_absolute(const char *path) {
    return os_is_separator(path[0]) || (os_is_separator('\\') && path[0] && path[1] == ':');
}

char *path_from_home(const char *typed) {
    const bool is_home =
        typed[0] == '~' && os_is_separator(typed[1]) && os_path_kind("~") == PATH_MISSING;
    char *const home = is_home ? os_user_folder(FOLDER_HOME) : NULL;
    char *const path = text_printed("%s%s", home ? home : "", typed + (home != NULL));
    free(home);
    return path;
}

/* The real path of a file's folder, and then `name`. */
static char *in_real_folder(const char *file, const char *name) {
    char *const folder = text_printed("%.*s.", (int)(path_name(file) - file), file);
    char *const real = folder ? os_real_path(folder) : NULL;
    char *const path =
        real ? text_printed("%s%s%s", real, *path_name(real) ? "/" : "", name) : NULL;
    for (char *at = path; at && *at; at++) {
        *at = (char)(os_is_separator(*at) ? '/' : *at);
    }
    free(real);
    free(folder);
    return path;
}

char *path_follow(const char *way, const char *from) {
    /* Windows takes ".." out of a path as text, before it follows any link. */
    const bool climbs_as_text = os_is_separator('\\') && strncmp(way, "..", 2) == 0;
    char *const real = climbs_as_text ? in_real_folder(from, way) : NULL;
    const int folder = path_is_absolute(way) ? 0 : (int)(path_name(from) - from);
    return real ? real : text_printed("%.*s%s", folder, from, way);
}

static char *way_between(const char *folder, const char *target) {
    size_t shared = 0;
    for (size_t i = 0; folder[i] && folder[i] == target[i]; i++) {
        shared = folder[i] == '/' ? i + 1 : shared;
    }
    char *way = text_printed("%s", target + shared);
    /* With nothing shared they are on different drives, and the whole path is the only way. */
    for (const char *at = folder + shared; shared > 0 && way && (at = strchr(at, '/')); at++) {
        char *const longer = text_printed("../%s", way);
        free(way);
        way = longer;
    }
    return way;
}

char *path_relative(const char *target, const char *from) {
    char *const end = in_real_folder(target, path_name(target));
    char *const start = in_real_folder(from, "");
    char *const way = start && end ? way_between(start, end) : NULL;
    free(start);
    free(end);
    return way;
}
