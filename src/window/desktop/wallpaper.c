/* The work is saved beside the preferences, and a login finds it through an autostart entry. */
#include "wallpaper.h"

#include "common/text.h"
#include "files/scene_file.h"
#include "native.h"
#include "os/files.h"
#include "os/streams.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char SCENE[] = "ripple/wallpaper" SCENE_ENDING;
static const char ENTRY[] = "autostart/ripple-wallpaper.desktop";

bool wallpaper_can_work(problem *why) {
    return native_has_wallpaper() ||
           FAIL(why, "a live wallpaper needs X11; here, export a seamless loop (ripple render "
                     "photo.jpg --loop -o loop.mp4) and play it in a video wallpaper "
                     "program, such as mpvpaper on Wayland");
}

/* The caller frees it. */
static char *path_of(const char *rest, problem *why) {
    char *const folder = os_user_folder(FOLDER_PREFERENCES);
    char *const path = folder ? text_printed("%s/%s", folder, rest) : NULL;
    if (!path) {
        problem_describe(why, "there is no folder for preferences; set HOME");
    }
    free(folder);
    return path;
}

static bool save_scene(editor *open, const char *path, problem *why) {
    document work = document_empty();
    folders_make_for(path);
    const bool done = player_describe(&open->playing, &work, why) && scene_save(&work, path, why);
    document_free(&work);
    return done;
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

static bool keep_for_login(const char *ripple, const char *scene, problem *why) {
    char *const path = path_of(ENTRY, why);
    draft entry = {0};
    if (path) {
        folders_make_for(path);
    }
    bool done = path && draft_open(&entry, path, why);
    if (done) {
        (void)fputs("[Desktop Entry]\nType=Application\nName=Ripple wallpaper\nIcon=ripple\nExec=",
                    entry.stream);
        put_word(entry.stream, ripple);
        (void)fputs(" --wallpaper ", entry.stream);
        put_word(entry.stream, scene);
        (void)fputc('\n', entry.stream);
        done = draft_commit(&entry, why);
    }
    free(path);
    return done;
}

static bool set_going(const char *ripple, const char *scene, problem *why) {
    program child;
    if (!os_start(&child, (const char *[]){ripple, "--wallpaper", scene, NULL},
                  PIPE_FROM_PROGRAM)) {
        return FAIL(why, "cannot start '%s': %s", ripple, strerror(errno));
    }
    close_stream(&child.pipe);
    close_stream(&child.errors);
    return true;
}

outcome wallpaper_start(const char *ripple, editor *open, bool at_login, problem *said) {
    char *const scene = wallpaper_can_work(said) ? path_of(SCENE, said) : NULL;
    const bool done = scene && (ripple || FAIL(said, "cannot find this program's own file")) &&
                      save_scene(open, scene, said) &&
                      (!at_login || keep_for_login(ripple, scene, said)) &&
                      set_going(ripple, scene, said);
    free(scene);
    if (!done) {
        return OUTCOME_FAILURE;
    }
    problem_describe(said, "This is your wallpaper%s",
                     at_login ? ", now and at each login" : " until you log out or stop it");
    return OUTCOME_NEWS;
}

outcome wallpaper_stop(problem *said) {
    char *const entry = path_of(ENTRY, said);
    const bool was_running = native_has_wallpaper() && native_dismiss_wallpapers();
    const bool was_kept = entry && os_path_kind(entry) != PATH_MISSING;
    const bool done = !was_kept || os_remove(entry) ||
                      FAIL(said, "cannot remove '%s': %s", entry, strerror(errno));
    free(entry);
    if (!done) {
        return OUTCOME_FAILURE;
    }
    problem_describe(said, "%s",
                     was_running || was_kept ? "The wallpaper is stopped"
                                             : "There is no wallpaper to stop");
    return OUTCOME_NEWS;
}
