/* The work is saved beside the preferences, where a login finds it too. */
#include "wallpaper.h"

#include "backgrounds.h"
#include "files/scene_file.h"
#include "login.h"
#include "os/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char SCENE[] = "ripple/wallpaper" SCENE_ENDING;

#define USE_A_LOOP                                                                                 \
    "export a seamless loop (ripple render photo.jpg --loop -o loop.mp4) and play it in a video "  \
    "wallpaper program"

static bool is_on_wayland(void) {
    return getenv("WAYLAND_DISPLAY") != NULL;
}

static bool has_place(const background_system *system, problem *why) {
    return system ||
           FAIL(why, "%s; here, " USE_A_LOOP,
                is_on_wayland()
                    ? "a live wallpaper needs X11 or a Wayland desktop with a layer shell, such as "
                      "KDE, sway or Hyprland, and GNOME on Wayland has none"
                    : "a live wallpaper needs X11 or Wayland");
}

static bool spares_icons(const background_system *system, problem *why) {
    return !system->would_hide_icons() ||
           FAIL(why, "a live wallpaper would hide your icons, which this desktop draws together "
                     "with its own "
                     "background. Empty your Desktop folder and, except on Plasma, turn desktop "
                     "icons off; or " USE_A_LOOP);
}

bool wallpaper_can_work(problem *why) {
    const background_system *const system = background_system_find();
    return has_place(system, why) && spares_icons(system, why);
}

/* Under GNOME it is offered too, so that pressing it tells what to do. */
wallpaper wallpaper_open(void) {
    const background_system *const system = background_system_find();
    return (wallpaper){system, system || is_on_wayland(), .program = os_own_path()};
}

void wallpaper_close(wallpaper *self) {
    free(self->program);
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
    (void)why;
    return login_has_entry();
}

static outcome end_look(void *data, bool at_login, problem *message) {
    (void)message;
    wallpaper *const self = ((wallpaper_task *)data)->owner;
    self->is_set = at_login || (self->system && self->system->has_wallpaper());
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
    if (!spares_icons(self->owner->system, why)) {
        return false;
    }
    char *const scene = path_in(FOLDER_PREFERENCES, SCENE);
    if (scene) {
        folders_make_for(scene);
    }
    const bool done = (ripple || FAIL(why, "cannot find this program's own file")) &&
                      (scene || FAIL(why, "there is no folder for preferences; set HOME")) &&
                      scene_save(&self->work, scene, why) &&
                      (!self->at_login || login_write_entry(ripple, scene, why)) &&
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
    if (!has_place(self->system, message)) {
        return OUTCOME_FAILURE;
    }
    const wallpaper_task made = {self, player_describe(playing), at_login};
    task_add(disk, start, end_start, &made, sizeof made);
    return OUTCOME_NONE;
}

static bool remove_entry(void *data, problem *why) {
    (void)data;
    return login_remove_entry(why);
}

static outcome end_stop(void *data, bool done, problem *message) {
    wallpaper *const self = ((wallpaper_task *)data)->owner;
    if (self->system) {
        self->system->dismiss_wallpapers();
    }
    self->is_set = !done;
    return done ? NEWS(message, "The wallpaper is stopped") : OUTCOME_FAILURE;
}

void wallpaper_stop(wallpaper *self, task_queue *disk) {
    task_add(disk, remove_entry, end_stop, &(wallpaper_task){.owner = self},
             sizeof(wallpaper_task));
}
