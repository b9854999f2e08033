/* The work is saved beside the preferences, and a login finds it through an autostart entry. */
#include "wallpaper.h"

#include "common/text.h"
#include "files/scene_file.h"
#include "native.h"
#include "os/files.h"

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

wallpaper wallpaper_open(void) {
    return (wallpaper){native_has_wallpaper(), .program = os_own_path()};
}

void wallpaper_close(wallpaper *self) {
    free(self->program);
}

/* The caller frees it. */
static char *path_of(const char *rest, problem *why) {
    char *const path = path_in(FOLDER_PREFERENCES, rest);
    if (!path) {
        problem_describe(why, "there is no folder for preferences; set HOME");
    }
    return path;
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

static bool write_autostart(const char *ripple, const char *scene, problem *why) {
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

static bool launch_wallpaper(const char *ripple, const char *scene, problem *why) {
    const char *const arguments[] = {ripple, "--wallpaper", scene, NULL};
    return os_start(&(program){0}, arguments, PIPE_NONE) ||
           FAIL(why, "cannot start '%s': %s", ripple, strerror(errno));
}

typedef struct wallpaper_task {
    wallpaper *owner;
    document work; /* these two are a start's */
    bool at_login;
} wallpaper_task;

static bool has_entry(void *data, problem *why) {
    (void)data;
    char *const entry = path_of(ENTRY, why);
    const bool exists = entry && os_path_kind(entry) != PATH_MISSING;
    free(entry);
    return exists;
}

static outcome end_look(void *data, bool at_login, problem *message) {
    (void)message;
    ((wallpaper_task *)data)->owner->is_set = at_login || native_wallpaper_runs();
    return OUTCOME_NONE;
}

void wallpaper_look(wallpaper *self, task_queue *disk) {
    if (self->is_offered) {
        task_add(disk, has_entry, end_look, &(wallpaper_task){.owner = self},
                 sizeof(wallpaper_task));
    }
}

static bool start(void *data, problem *why) {
    wallpaper_task *const self = data;
    const char *const ripple = self->owner->program;
    char *const scene = path_of(SCENE, why);
    if (scene) {
        folders_make_for(scene);
    }
    const bool done = (ripple || FAIL(why, "cannot find this program's own file")) && scene &&
                      scene_save(&self->work, scene, why) &&
                      (!self->at_login || write_autostart(ripple, scene, why)) &&
                      launch_wallpaper(ripple, scene, why);
    free(scene);
    return done;
}

static outcome end_start(void *data, bool done, problem *message) {
    wallpaper_task *const self = data;
    document_free(&self->work);
    self->owner->is_set |= done;
    return done ? NEWS(message, "This is your wallpaper%s",
                       self->at_login ? ", now and at each login" : " until you log out or stop it")
                : OUTCOME_FAILURE;
}

outcome wallpaper_start(wallpaper *self, task_queue *disk, const player *playing, bool at_login,
                        problem *message) {
    if (!wallpaper_can_work(message)) {
        return OUTCOME_FAILURE;
    }
    const wallpaper_task made = {self, player_describe(playing), at_login};
    task_add(disk, start, end_start, &made, sizeof made);
    return OUTCOME_NONE;
}

static bool remove_entry(void *data, problem *why) {
    char *const entry = path_of(ENTRY, why);
    const bool done = !has_entry(data, why) || os_remove(entry) ||
                      FAIL(why, "cannot remove '%s': %s", entry, strerror(errno));
    free(entry);
    return done;
}

static outcome end_stop(void *data, bool done, problem *message) {
    wallpaper *const self = ((wallpaper_task *)data)->owner;
    if (self->is_offered) {
        native_dismiss_wallpapers();
    }
    self->is_set = !done;
    return done ? NEWS(message, "The wallpaper is stopped") : OUTCOME_FAILURE;
}

void wallpaper_stop(wallpaper *self, task_queue *disk) {
    task_add(disk, remove_entry, end_stop, &(wallpaper_task){.owner = self},
             sizeof(wallpaper_task));
}
