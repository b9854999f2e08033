/* A file manager on the session bus selects the file. Any other only opens its folder. */
#include "common/text.h"
#include "file_manager.h"
#include "paths.h"

#include <stdlib.h>
#include <string.h>

static const double PATIENCE = 2; /* seconds */

/* A program that goes on running may be the file manager itself, so it is left to. */
static bool starts_well(const char *const *arguments) {
    program child;
    if (!os_start(&child, arguments, PIPE_NONE)) {
        return false;
    }
    for (const double end = os_seconds() + PATIENCE; !os_has_ended(&child);) {
        if (os_seconds() > end) {
            return true;
        }
    }
    return os_finish(&child, &(problem){""});
}

#ifdef __APPLE__
bool os_show_file(const char *path) {
    return starts_well((const char *[]){"open", "-R", path, NULL});
}
#else
static bool show_through_bus(const char *path) {
    static const char PLAIN[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789/-_.";
    text_buffer items = {0};
    text_print(&items, "array:string:file://");
    for (const char *at = path; *at; at++) {
        text_print(&items, strchr(PLAIN, *at) ? "%c" : "%%%02X", (uint8_t)*at);
    }
    const bool is_shown = starts_well(
        (const char *[]){"dbus-send", "--session", "--print-reply",
                         "--dest=org.freedesktop.FileManager1", "/org/freedesktop/FileManager1",
                         "org.freedesktop.FileManager1.ShowItems", items.text, "string:", NULL});
    free(items.text);
    return is_shown;
}

bool os_show_file(const char *path) {
    char *const folder = text_printed("%.*s", (int)(path_name(path) - path), path);
    const bool is_shown =
        show_through_bus(path) || starts_well((const char *[]){"xdg-open", folder, NULL});
    free(folder);
    return is_shown;
}
#endif
