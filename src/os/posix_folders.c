/* The folder functions of system.h, for POSIX systems. */
#include "common/text.h"
#include "system.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    LINE_BYTES = 4200
};

static const char *absolute_variable(const char *name) {
    const char *const path = getenv(name);
    return path && path[0] == '/' ? path : NULL;
}

static char *under_home(const char *rest) {
    const char *const home = absolute_variable("HOME");
    return home ? text_printed("%s%s", home, rest) : NULL;
}

static char *preferences_folder(void) {
#ifdef __APPLE__
    return under_home("/Library/Application Support");
#else
    const char *const chosen = absolute_variable("XDG_CONFIG_HOME");
    return chosen ? text_copy(chosen) : under_home("/.config");
#endif
}

/* The desktop lists its folders as lines such as XDG_PICTURES_DIR="$HOME/Bilder". */
static char *desktop_folder(const char *key, const char *fallback) {
    if (absolute_variable(key)) {
        return text_copy(absolute_variable(key));
    }
    char *const folder = preferences_folder();
    char *const path = text_printed("%s/user-dirs.dirs", folder ? folder : "");
    FILE *const list = folder ? os_open(path, O_RDONLY, 0) : NULL;
    char *found = NULL;
    for (char line[LINE_BYTES]; list && !found && fgets(line, sizeof line, list);) {
        char *const start = strstr(line, "=\"");
        char *const end = strrchr(line, '"');
        if (strncmp(line, key, strlen(key)) == 0 && start && end > start + 1) {
            *end = '\0';
            const char *const place = start + 2;
            found = strncmp(place, "$HOME", strlen("$HOME")) == 0
                        ? under_home(place + strlen("$HOME"))
                        : text_copy(place);
        }
    }
    if (list) {
        (void)fclose(list);
    }
    free(path);
    free(folder);
    return found ? found : under_home(fallback);
}

char *os_user_folder(user_folder which) {
    switch (which) {
    case FOLDER_HOME:
        return under_home("");
    case FOLDER_PREFERENCES:
        return preferences_folder();
    case FOLDER_PICTURES:
        return desktop_folder("XDG_PICTURES_DIR", "/Pictures");
    case FOLDER_VIDEOS:
        return desktop_folder("XDG_VIDEOS_DIR", "/Videos");
    case FOLDER_DESKTOP:
        return desktop_folder("XDG_DESKTOP_DIR", "/Desktop");
    }
    return NULL;
}

bool os_make_folder(const char *path) {
    return mkdir(path, S_IRWXU | S_IRWXG | S_IRWXO) == 0;
}

static bool list_folder(const char *path, bool with_hidden, names *list) {
    DIR *const folder = opendir(path);
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        if (with_hidden || entry->d_name[0] != '.') {
            names_add(list, text_printed("%s/%s", path, entry->d_name));
        }
    }
    return folder && closedir(folder) == 0;
}

bool os_list_folder(const char *path, names *list) {
    return list_folder(path, false, list);
}

bool os_list_all(const char *path, names *list) {
    return list_folder(path, true, list);
}
