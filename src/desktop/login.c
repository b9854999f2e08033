/* A desktop says nothing of an entry whose program has gone, so the entry runs a script that does.
 * That is a file, since systemd and dex misread a command line that has escapes. */
#include "login.h"

#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char ENTRY[] = "autostart/ripple-wallpaper.desktop";
static const char SCRIPT[] = "ripple/wallpaper.sh";

/* It follows the lines that set `program` and `scene`. */
static const char SCRIPT_BODY[] =
    "# Runs a command in place of this script, if there is such a program.\n"
    "try() { command -v \"$1\" >/dev/null && exec \"$@\"; }\n"
    "export RIPPLE_ERROR_BOX=1\n"
    "try \"$program\" --wallpaper \"$scene\"\n"
    "try ripple --wallpaper \"$scene\"\n"
    "why='Your wallpaper did not start, because Ripple has been moved or removed. Open Ripple, and "
    "under Export press Set at each login again. Or remove Ripple wallpaper from your startup "
    "programs.'\n"
    "echo \"$why\" >&2\n"
    "try zenity --error --title Ripple --text \"$why\"\n"
    "try kdialog --title Ripple --error \"$why\"\n"
    "try notify-send Ripple \"$why\"\n"
    "try xmessage \"$why\"\n"
    "exit 1\n";

static void put_variable(FILE *script, const char *name, const char *text) {
    (void)fprintf(script, "%s='", name);
    for (; *text; text++) {
        (void)fprintf(script, *text == '\'' ? "'\\%c'" : "%c", *text);
    }
    (void)fputs("'\n", script);
}

/* An entry's text is unescaped twice: as a string, and then as a command line. */
static void put_word(FILE *entry, const char *word) {
    (void)fputc('"', entry);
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

static bool open_new(draft *file, const char *path, problem *why) {
    if (!path) {
        return FAIL(why, "there is no folder for preferences; set HOME");
    }
    folders_make_for(path);
    return draft_open(file, path, why);
}

static bool write_script(const char *path, const char *ripple, const char *scene, problem *why) {
    draft script = {0};
    if (!open_new(&script, path, why)) {
        return false;
    }
    put_variable(script.stream, "program", ripple);
    put_variable(script.stream, "scene", scene);
    (void)fputs(SCRIPT_BODY, script.stream);
    return draft_commit(&script, why);
}

bool login_write_entry(const char *ripple, const char *scene, problem *why) {
    char *const script = path_in(FOLDER_PREFERENCES, SCRIPT);
    char *const path = path_in(FOLDER_PREFERENCES, ENTRY);
    draft entry = {0};
    bool done = write_script(script, ripple, scene, why) && open_new(&entry, path, why);
    if (done) {
        (void)fputs("[Desktop Entry]\nType=Application\nName=Ripple wallpaper\nIcon=ripple\n"
                    "Exec=/bin/sh ",
                    entry.stream);
        put_word(entry.stream, script);
        (void)fputc('\n', entry.stream);
        done = draft_commit(&entry, why);
    }
    free(path);
    free(script);
    return done;
}

bool login_remove_entry(problem *why) {
    char *const path = path_in(FOLDER_PREFERENCES, ENTRY);
    const bool done = !login_has_entry() || os_remove(path) ||
                      FAIL(why, "cannot remove '%s': %s", path, strerror(errno));
    free(path);
    return done;
}
