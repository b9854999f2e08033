/* Windows and OpenGL contexts are made and destroyed on the window's thread, as SDL requires. In
 * between, the context belongs to the job's. */
#include "exporter.h"

#include "common/text.h"
#include "files/scene_file.h"
#include "gl/context.h"
#include "media/thread.h"
#include "os/file_manager.h"
#include "render.h"

#include <SDL.h>
#include <stdlib.h>

/* It owns its document and its paths. */
typedef struct export_task {
    exporter *owner;
    document work; /* an export's, whose scene is saved when its turn comes */
    char *stem;    /* NULL for a recording */
    const char *ending;
    char *scene, *path; /* NULL until the scene is saved */
    atomic_bool has_begun;
    glimpse seen;
    SDL_Window *hidden; /* for 3D, or NULL */
    render_job job;
    job_state state;
} export_task;

static int32_t percent_done(const render_job *job) {
    return (int32_t)(100 * job->progress);
}

static bool save_scene(export_task *self, problem *why) {
    char *const stem =
        path_in(self->job.kind < OUTPUT_GIF ? FOLDER_PICTURES : FOLDER_VIDEOS, self->stem);
    folders_make_for(stem ? stem : self->stem);
    char *const scene =
        file_reserve_beside(stem ? stem : self->stem, SCENE_ENDING, self->ending, why);
    free(stem);
    if (!scene || !scene_save(&self->work, scene, why)) {
        (void)(scene && os_remove(scene));
        free(scene);
        return false;
    }
    self->scene = scene;
    self->path = scene_path_with(scene, self->ending);
    return true;
}

/* Another program may have taken the name while the frames were drawn. */
static job_state step(export_task *self, problem *why) {
    if (self->job.phase != PHASE_COMMIT || os_path_kind(self->path) == PATH_MISSING) {
        return render_step(&self->job, why);
    }
    self->job.is_cancelled = true;
    render_step(&self->job, why);
    problem_describe(why, "'%s' is there already", self->path);
    return JOB_FAILED;
}

static bool drive(void *data, problem *why) {
    export_task *const self = data;
    os_lower_priority();
    if (self->job.is_cancelled || (self->stem && !save_scene(self, why))) {
        return false;
    }
    const launch request = {(const char *[]){self->scene, NULL}, 1, .flags = settings_defaults()};
    self->job.request = &request;
    self->job.path = self->path;
    self->job.seen = self->job.kind == OUTPUT_PNG ? &self->seen : NULL;
    self->has_begun = true;
    for (int32_t percent = -1; self->state == JOB_RUNNING; self->state = step(self, why)) {
        if (percent != percent_done(&self->job)) {
            percent = percent_done(&self->job);
            task_wake_window();
        }
        thread_give_way();
    }
    if (self->state == JOB_CANCELLED && self->stem) {
        (void)os_remove(self->scene);
    }
    self->job.request = NULL;
    view_release(self->job.view, &(problem){""});
    return self->state == JOB_DONE;
}

static void name_row(export_status *row, const char *path) {
    row->name[0] = '\0';
    text_append(row->name, sizeof row->name, "%s", path_name(path));
}

static void free_task(export_task *self) {
    view_destroy(self->job.view);
    if (self->hidden) {
        SDL_DestroyWindow(self->hidden);
    }
    document_free(&self->work);
    fade_end(&self->seen.fade);
    free(self->stem);
    free(self->scene);
    free(self->path);
}

static outcome tell(const export_task *self, bool done, problem *message) {
    if (done) {
        problem_describe(message, "Saved %s%s", self->path, self->job.notes.text);
        return self->job.notes.text[0] ? OUTCOME_NEWS
                                       : OUTCOME_CAPTION; /* long news stays longer */
    }
    if (self->scene) {
        problem_describe(message, "%s. The %s is kept as '%s', for `ripple render`", message->text,
                         self->stem ? "work" : "recording", self->scene);
    }
    return OUTCOME_FAILURE;
}

/* A task that was cancelled has no row. It has news only if the cancel came too late. */
static outcome end_export(void *data, bool done, problem *message) {
    export_task *const self = data;
    exporter *const owner = self->owner;
    bool has_news = done;
    for (int32_t i = 0; i < owner->list.count; i++) {
        if (owner->sources[i].task == self) {
            export_status *const row = &owner->list.rows[i];
            has_news = true;
            row->state = done ? EXPORT_DONE : EXPORT_FAILED;
            row->percent = percent_done(&self->job);
            if (self->path) {
                name_row(row, self->path);
            }
            owner->sources[i] =
                (struct export_source){.path = text_copy(done ? self->path : self->scene)};
        }
    }
    if (done) {
        os_deliver(self->path);
    } else if (self->scene && self->stem && has_news) { /* it is all that there is of the work */
        os_deliver(self->scene);
    }
    const outcome result = has_news ? tell(self, done, message) : OUTCOME_NONE;
    free_task(self);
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
    if (shows_3d(work) && !(self->hidden = context_hidden_window())) {
        return FAIL(why, "cannot draw in 3D: %s", SDL_GetError());
    }
    return view_release(self->job.view = view_create(self->hidden), why);
}

static void remove_row(exporter *self, int32_t row) {
    free(self->sources[row].path);
    for (self->list.count--; row < self->list.count; row++) {
        self->list.rows[row] = self->list.rows[row + 1];
        self->sources[row] = self->sources[row + 1];
    }
}

static bool add_task(export_task *made, const document *work, problem *why) {
    exporter *const owner = made->owner;
    if (!output_kind_for(made->ending, FORMAT_AUTO, &made->job.kind, why) ||
        !open_view(made, work, why)) {
        tell(made, false, why);
        free_task(made);
        return false;
    }
    if (owner->list.count == EXPORT_ROWS) {
        remove_row(owner, 0); /* they end in order, so this one has */
    }
    export_status *const row = &owner->list.rows[owner->list.count];
    *row = (export_status){.state = EXPORT_WAITING};
    if (made->stem) {
        text_append(row->name, sizeof row->name, "%s%s", made->stem, made->ending);
    } else {
        name_row(row, made->path);
    }
    owner->sources[owner->list.count++] = (struct export_source){
        .task = task_add(&owner->tasks, drive, end_export, made, sizeof *made)};
    return true;
}

export_options exporter_options(void) {
    export_options usual = export_defaults();
    export_limit_formats(&usual, output_is_offered);
    return usual;
}

int32_t exporter_unfinished(const exporter *self) {
    int32_t count = 0;
    for (int32_t i = 0; i < self->list.count; i++) {
        count += self->sources[i].task != NULL;
    }
    return count;
}

static bool hold_still(export_task *self, const player *playing, problem *why) {
    const world *const sim = &playing->sim;
    const fade *const fading = &playing->fade;
    self->seen.readings = sim->meters;
    return export_hold_still(&self->work, playing, why) &&
           (!fade_is_on(fading) || fade_begin(&self->seen.fade, &fading->old, &sim->settings,
                                              fading->began - sim->time, fading->length, why));
}

bool exporter_add(exporter *self, const export_options *chosen, const editor *edited,
                  problem *why) {
    export_task made = {self, export_describe(chosen, edited), export_stem(chosen, edited),
                        .ending = export_ending(chosen)};
    if (export_is_still(chosen) && !hold_still(&made, &edited->player, why)) {
        free_task(&made);
        return false;
    }
    return add_task(&made, &made.work, why);
}

bool exporter_add_recording(exporter *self, const export_options *chosen, const document *take,
                            const char *scene, problem *why) {
    export_task made = {self, .ending = export_recording_ending(chosen), .scene = text_copy(scene)};
    made.path = scene_path_with(scene, made.ending);
    return add_task(&made, take, why);
}

bool exporter_update(exporter *self) {
    bool has_changed = false;
    for (int32_t i = 0; i < self->list.count; i++) {
        const export_task *const task = self->sources[i].task;
        export_status *const row = &self->list.rows[i];
        if (task && task->has_begun &&
            (row->state == EXPORT_WAITING || row->percent != percent_done(&task->job))) {
            *row = (export_status){.state = EXPORT_RENDERING, .percent = percent_done(&task->job)};
            name_row(row, task->path);
            has_changed = true;
        }
    }
    return has_changed;
}

outcome exporter_cancel(exporter *self, int32_t row, problem *message) {
    if (row < 0 || row >= self->list.count) {
        return OUTCOME_NONE;
    }
    export_task *const task = self->sources[row].task;
    remove_row(self, row);
    if (!task) {
        return OUTCOME_NONE;
    }
    task->job.is_cancelled = true;
    return task->stem ? NEWS(message, "Cancelled")
                      : NEWS(message, "Cancelled: the recording is %s", task->scene);
}

static bool show_file(void *data, problem *why) {
    char *const path = *(char **)data;
    char *const real = os_real_path(path);
    const bool is_shown =
        real ? os_show_file(real) ||
                   FAIL(why, "no file manager would show '%s'; " ADVICE_FILE_MANAGER, path)
             : FAIL(why, "'%s' has been moved or deleted", path);
    free(real);
    free(path);
    return is_shown;
}

void exporter_show_file(const exporter *self, int32_t row, task_queue *disk) {
    if (row >= 0 && row < self->list.count && self->sources[row].path) {
        char *const path = text_copy(self->sources[row].path);
        task_add(disk, show_file, NULL, (const void *)&path, sizeof path);
    }
}

void exporter_close(exporter *self) {
    while (self->list.count > 0) {
        remove_row(self, 0);
    }
}
