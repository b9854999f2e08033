/* A desktop says nothing of an entry whose program has gone, so the entry runs a shell that does.
 */
#include "login.h"

#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char ENTRY[] = "autostart/ripple-wallpaper.desktop";

/* Its arguments are the program, the scene and the apology. It runs the first that there is of:
 * that program, another Ripple on the PATH, and something to show the apology. */
static const char SCRIPT[] = "try() { command -v \"$1\" >/dev/null && exec \"$@\"; }; "
                             "export RIPPLE_ERROR_BOX=1; "
                             "try \"$1\" --wallpaper \"$2\"; try ripple --wallpaper \"$2\"; "
                             "echo \"$3\" >&2; try zenity --error --title Ripple --text \"$3\"; "
                             "try kdialog --title Ripple --error \"$3\"; "
                             "try notify-send Ripple \"$3\"; try xmessage \"$3\"; exit 1";
static const char APOLOGY[] =
    "Your wallpaper did not start, because Ripple has been moved or removed. Open Ripple, and "
    "under Export press Set at each login again. Or remove Ripple wallpaper from your startup "
    "programs.";

/* An entry's text is unescaped twice: as a string, and then as a command line. */
static void put_word(FILE *entry, const char *word) {
    (void)fputs(" \"", entry);
    for (; *word; word++) {
        const char *const before = strchr("\"`$", *word) ? "\\\\" : "";
        if (*word == '\\' || *word == '%' || *word == '\n') {
            (void)fputs(*word == '%' ? "%%" : (*word == '\n' ? "\\n" : "\\\\\\\\"), entry);
        } else {
            (void)fprintf(entry, "%s%c", before, *word);
        }
    }
    (void)fputc('"', entry);
}

bool login_has_entry(void) {
    char *const path = path_in(FOLDER_PREFERENCES, ENTRY);
    const bool exists = path && os_path_kind(path) != PATH_MISSING;
    free(path);
    return exists;
}

bool login_write_entry(const char *ripple, const char *scene, problem *why) {
    char *const path = path_in(FOLDER_PREFERENCES, ENTRY);
    if (!path) {
        return FAIL(why, "there is no folder for preferences; set HOME");
    }
    draft entry = {0};
    folders_make_for(path);
    bool done = draft_open(&entry, path, why);
    if (done) {
        (void)fputs("[Desktop Entry]\nType=Application\nName=Ripple wallpaper\nIcon=ripple\n"
                    "Exec=/bin/sh -c",
                    entry.stream);
        for (const char *const *word =
                 (const char *[]){SCRIPT, "ripple", ripple, scene, APOLOGY, NULL};
             *word; word++) {
            put_word(entry.stream, *word);
        }
        (void)fputc('\n', entry.stream);
        done = draft_commit(&entry, why);
    }
    free(path);
    return done;
}

bool login_remove_entry(problem *why) {
    char *const path = path_in(FOLDER_PREFERENCES, ENTRY);
    const bool done = !login_has_entry() || os_remove(path) ||
                      FAIL(why, "cannot remove '%s': %s", path, strerror(errno));
    free(path);
    return done;
}
