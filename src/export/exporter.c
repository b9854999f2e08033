/* Windows and OpenGL contexts are made and destroyed on the window's thread, as SDL requires. In
 * between, the context belongs to the job's. */
#include "exporter.h"

#include "common/text.h"
#include "files/scene_file.h"

#include <SDL.h>
#include <stdlib.h>

static int32_t percent_done(const exporter *self) {
    return (int32_t)(100 * render_progress(self->job));
}

static void drive(void *context) {
    exporter *const self = context;
    os_lower_priority();
    if (os_path_kind(self->path) != PATH_MISSING) {
        problem_describe(&self->why, "'%s' is there already", self->path);
        self->state = JOB_FAILED;
    }
    for (int32_t percent = 0; self->state == JOB_RUNNING;) {
        self->state = render_step(self->job, &self->why);
        if (percent != percent_done(self)) {
            percent = percent_done(self);
            task_wake_window();
        }
    }
    if (self->state == JOB_CANCELLED && !self->is_recording) {
        (void)os_remove(self->scene);
    }
    view_release(self->view, &(problem){""});
}

static bool shows_3d(const document *work) {
    bool shows = work->settings.mode == MODE_3D;
    for (size_t i = 0; i < work->script.count; i++) {
        const event *const each = &work->script.events[i];
        shows |= each->kind == EVENT_SET && each->setting == SETTING_MODE &&
                 each->value.part[0] == MODE_3D;
    }
    return shows;
}

static bool open_view(exporter *self, const document *work, problem *why) {
    if (shows_3d(work) &&
        !(self->hidden = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN))) {
        return FAIL(why, "cannot draw in 3D: %s", SDL_GetError());
    }
    self->view = view_create(self->hidden);
    return view_release(self->view, why);
}

static void free_all(exporter *self) {
    render_destroy(self->job);
    view_destroy(self->view);
    if (self->hidden) {
        SDL_DestroyWindow(self->hidden);
    }
    free(self->scene);
    free(self->path);
    *self = (exporter){0};
}

static void say_scene_is_kept(const exporter *self, const char *scene, problem *why) {
    problem_describe(why, "%s. The %s is kept as '%s', for `ripple render`", why->text,
                     self->is_recording ? "recording" : "work", scene);
}

bool exporter_start(exporter *self, const document *work, const char *scene, const char *ending,
                    bool is_recording, problem *why) {
    output_kind kind;
    *self = (exporter){.scene = text_copy(scene),
                       .path = scene_path_with(scene, ending),
                       .asked = {self->files, 1, .flags = settings_defaults()},
                       .is_recording = is_recording,
                       .percent_told = -1};
    if (output_kind_for(self->path, FORMAT_AUTO, &kind, why) && open_view(self, work, why) &&
        (self->job = render_create(&self->asked, self->path, kind, self->view, why))) {
        self->files[0] = self->scene;
        task_start(&self->thread, drive, self);
        return true;
    }
    say_scene_is_kept(self, scene, why);
    free_all(self);
    return false;
}

static outcome result_of(const exporter *self, problem *message) {
    if (self->state == JOB_DONE) {
        problem_describe(message, "Saved %s", self->path);
        return OUTCOME_CAPTION;
    }
    if (self->state == JOB_CANCELLED) {
        return self->is_recording ? NEWS(message, "Cancelled: the recording is %s", self->scene)
                                  : NEWS(message, "Cancelled");
    }
    *message = self->why;
    say_scene_is_kept(self, self->scene, message);
    return OUTCOME_FAILURE;
}

outcome exporter_collect(exporter *self, problem *message) {
    if (task_collect(&self->thread)) {
        const outcome result = result_of(self, message);
        free_all(self);
        return result;
    }
    if (!self->job || percent_done(self) == self->percent_told) {
        return OUTCOME_NONE;
    }
    self->percent_told = percent_done(self);
    return NEWS(message, "Rendering the clip in the background: %d%%", self->percent_told);
}
