/* A task in the disk's queue writes the scene, and then starts the exporter. */
#include "capture.h"

#include "files/scene_file.h"
#include "sim/ground.h"

#include <stdlib.h>

static const char STILL_RENDERING[] = "The last clip is still being rendered";

typedef struct scene_to_render {
    capture *owner;
    document work; /* an export's; a recording's stays in the recorder */
    export_options options;
    char *path;
    bool is_safe;
} scene_to_render;

bool capture_is_busy(const capture *self) {
    return self->is_saving || self->exporter.job;
}

static bool start_rendering(const scene_to_render *self, const document *work, const char *ending,
                            problem *why) {
    capture *const owner = self->owner;
    const bool started = exporter_start(&owner->exporter, work, self->path, ending,
                                        work == &owner->recorder.take, why);
    if (started) {
        owner->exporter.job->is_cancelled = owner->is_cancelled;
    }
    return started;
}

static bool write_take(void *data, problem *why) {
    scene_to_render *const self = data;
    os_lower_priority();
    self->path = recorder_save(&self->owner->recorder, &self->is_safe, why);
    return self->path != NULL;
}

static outcome end_take(void *data, bool done, problem *message) {
    const scene_to_render *const self = data;
    recorder *const recording = &self->owner->recorder;
    self->owner->is_saving = false;
    const outcome result = done && start_rendering(self, &recording->take, ".mp4", message)
                               ? NEWS(message, "Saved %s", self->path)
                               : OUTCOME_FAILURE;
    if (self->is_safe) {
        recorder_close(recording);
    }
    free(self->path);
    return result;
}

static bool write_export(void *data, problem *why) {
    scene_to_render *const self = data;
    os_lower_priority();
    self->path = file_reserve_dated(
        export_is_still(&self->options) ? FOLDER_PICTURES : FOLDER_VIDEOS, SCENE_ENDING, why);
    if (self->path && !scene_save(&self->work, self->path, why)) {
        (void)os_remove(self->path);
        return false;
    }
    return self->path != NULL;
}

static outcome end_export(void *data, bool done, problem *message) {
    scene_to_render *const self = data;
    self->owner->is_saving = false;
    done = done && start_rendering(self, &self->work, export_ending(&self->options), message);
    document_free(&self->work);
    free(self->path);
    return done ? OUTCOME_NONE : OUTCOME_FAILURE;
}

static void save(scene_to_render *scene, task_run *write, task_end *end, task_queue *disk) {
    scene->owner->is_saving = true;
    scene->owner->is_cancelled = false;
    task_add(disk, write, end, scene, sizeof *scene);
}

/* Returns whether the take may go on. */
static bool record_events(capture *self, editor *edited, task_queue *disk) {
    const bool goes_on =
        recorder_note(&self->recorder, &edited->happened, edited->player.sim.time, disk);
    timeline_free(&edited->happened);
    return goes_on;
}

void capture_stop_recording(capture *self, editor *edited, task_queue *disk) {
    if (self->recorder.has_take && !self->is_saving) {
        record_events(self, edited, disk);
        self->recorder.is_recording = false;
        save(&(scene_to_render){.owner = self}, write_take, end_take, disk);
    }
}

void capture_update(capture *self, editor *edited, task_queue *disk) {
    if (!record_events(self, edited, disk)) {
        capture_stop_recording(self, edited, disk);
    }
}

outcome capture_switch_recording(capture *self, editor *edited, task_queue *disk,
                                 problem *message) {
    if (capture_is_busy(self)) {
        return NEWS(message, STILL_RENDERING);
    }
    if (self->recorder.has_take) {
        capture_stop_recording(self, edited, disk);
        return OUTCOME_NONE;
    }
    record_events(self, edited, disk);
    return recorder_start(&self->recorder, &edited->player, message)
               ? NEWS(message, "Recording: V stops")
               : OUTCOME_FAILURE;
}

outcome capture_export(capture *self, const editor *edited, task_queue *disk, problem *message) {
    if (capture_is_busy(self) || self->recorder.has_take) {
        return NEWS(message, "%s",
                    capture_is_busy(self) ? STILL_RENDERING : "Stop the recording first: V");
    }
    if (!ground_check_lake(&edited->player.sim, message)) {
        return OUTCOME_FAILURE;
    }
    scene_to_render scene = {self, export_describe(&self->options, edited),
                             .options = self->options};
    if (export_is_still(&self->options) &&
        !export_hold_still(&scene.work, &edited->player, message)) {
        document_free(&scene.work);
        return OUTCOME_FAILURE;
    }
    self->exporter.readings = edited->player.sim.meters;
    save(&scene, write_export, end_export, disk);
    return OUTCOME_NONE;
}

outcome capture_cancel(capture *self, problem *message) {
    self->is_cancelled = true;
    if (self->exporter.job) {
        self->exporter.job->is_cancelled = true;
    }
    return capture_is_busy(self) ? OUTCOME_NONE : NEWS(message, "Nothing is being rendered");
}
