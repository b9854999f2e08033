/* Windows and OpenGL contexts are made and destroyed on the window's thread, as SDL requires. In
 * between, the context belongs to the job's. */
#include "exporter.h"

#include "common/text.h"
#include "files/scene_file.h"

#include <SDL.h>
#include <stdlib.h>

typedef struct export_task {
    exporter *owner;
    char *scene, *path; /* owned */
    bool is_recording;
    SDL_Window *hidden; /* for 3D, or NULL */
    render_job job;
    job_state state;
} export_task;

static int32_t percent_done(const render_job *job) {
    return (int32_t)(100 * job->progress);
}

static bool drive(void *data, problem *why) {
    export_task *const self = data;
    const launch request = {(const char *[]){self->scene, NULL}, 1, .flags = settings_defaults()};
    os_lower_priority();
    self->job.request = &request;
    self->state = os_path_kind(self->path) == PATH_MISSING ? JOB_RUNNING : JOB_FAILED;
    problem_describe(why, "'%s' is there already", self->path);
    for (int32_t percent = 0; self->state == JOB_RUNNING;) {
        self->state = render_step(&self->job, why);
        if (percent != percent_done(&self->job)) {
            percent = percent_done(&self->job);
            task_wake_window();
        }
    }
    if (self->state == JOB_CANCELLED && !self->is_recording) {
        (void)os_remove(self->scene);
    }
    self->job.request = NULL;
    view_release(self->job.view, &(problem){""});
    return self->state != JOB_FAILED;
}

static outcome end_export(void *data, bool done, problem *message) {
    const export_task *const self = data;
    outcome result = OUTCOME_FAILURE;
    if (!done) {
        problem_describe(message, "%s. The %s is kept as '%s', for `ripple render`", message->text,
                         self->is_recording ? "recording" : "work", self->scene);
    } else if (self->state == JOB_CANCELLED) {
        result = self->is_recording ? NEWS(message, "Cancelled: the recording is %s", self->scene)
                                    : NEWS(message, "Cancelled");
    } else {
        problem_describe(message, "Saved %s%s", self->path, self->job.notes.text);
        result =
            self->job.notes.text[0] ? OUTCOME_NEWS : OUTCOME_CAPTION; /* long news stays longer */
    }
    self->owner->job = NULL;
    view_destroy(self->job.view);
    if (self->hidden) {
        SDL_DestroyWindow(self->hidden);
    }
    free(self->scene);
    free(self->path);
    return result;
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

static bool open_view(export_task *self, const document *work, problem *why) {
    if (shows_3d(work) &&
        !(self->hidden = SDL_CreateWindow("", 0, 0, 1, 1, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN))) {
        return FAIL(why, "cannot draw in 3D: %s", SDL_GetError());
    }
    return view_release(self->job.view = view_create(self->hidden), why);
}

bool exporter_start(exporter *self, const document *work, const char *scene, const char *ending,
                    bool is_recording, problem *why) {
    export_task made = {self, text_copy(scene), scene_path_with(scene, ending),
                        .is_recording = is_recording};
    made.job.path = made.path;
    if (!output_kind_for(made.path, FORMAT_AUTO, &made.job.kind, why) ||
        !open_view(&made, work, why)) {
        end_export(&made, false, why);
        return false;
    }
    made.job.readings = made.job.kind == OUTPUT_PNG ? &self->readings : NULL;
    const extent size = work->settings.size;
    if (made.job.kind == OUTPUT_MP4 && !is_recording && work->settings.given[SETTING_SIZE] &&
        !same_extent(size, work->window)) {
        problem_describe(&made.job.notes, "; it is %dx%d, the most that MP4 players take",
                         size.width, size.height);
    }
    self->job =
        &((export_task *)task_add(&self->tasks, drive, end_export, &made, sizeof made))->job;
    self->percent_shown = -1;
    return true;
}

outcome exporter_progress(exporter *self, problem *message) {
    if (!self->job || percent_done(self->job) == self->percent_shown) {
        return OUTCOME_NONE;
    }
    self->percent_shown = percent_done(self->job);
    return NEWS(message, "Rendering the clip in the background: %d%%", self->percent_shown);
}
