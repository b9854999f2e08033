/* The disk's queue writes the scene, and its end starts the exporter. */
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
    bool is_kept;
} scene_to_render;

bool capture_is_busy(const capture *self) {
    return self->is_saving || self->exporter.job;
}

static bool start_rendering(const scene_to_render *self, const document *work, const char *ending,
                            problem *why) {
    capture *const owner = self->owner;
    const bool started = exporter_start(&owner->exporter, work, self->path, ending,
                                        work == &owner->recorder.take, why);
    if (started && owner->is_cancelled) {
        render_cancel(owner->exporter.job);
    }
    return started;
}

static bool write_take(void *data, problem *why) {
    scene_to_render *const self = data;
    self->path = recorder_save(&self->owner->recorder, &self->is_kept, why);
    return self->path != NULL;
}

static outcome end_take(void *data, bool done, problem *message) {
    const scene_to_render *const self = data;
    recorder *const recording = &self->owner->recorder;
    self->owner->is_saving = false;
    const outcome result = done && start_rendering(self, &recording->take, ".mp4", message)
                               ? NEWS(message, "Saved %s", self->path)
                               : OUTCOME_FAILURE;
    if (self->is_kept) {
        recorder_close(recording);
    }
    free(self->path);
    return result;
}

static bool write_export(void *data, problem *why) {
    scene_to_render *const self = data;
    self->path = file_reserve_dated(
        export_is_still(&self->options) ? FOLDER_PICTURES : FOLDER_VIDEOS, SCENE_ENDING, why);
    if (self->path && !scene_write_file(&self->work, self->path, why)) {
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

static outcome save(scene_to_render *scene, const disk_work *work, disk_queue *disk) {
    scene->owner->is_saving = true;
    scene->owner->is_cancelled = false;
    disk_add(disk, work, scene, sizeof *scene);
    return OUTCOME_NONE;
}

/* Returns whether the take may go on. */
static bool take_in(capture *self, editor *edited, disk_queue *disk) {
    const bool goes_on =
        recorder_note(&self->recorder, &edited->happened, edited->player.sim.time, disk);
    timeline_free(&edited->happened);
    return goes_on;
}

outcome capture_stop_recording(capture *self, editor *edited, disk_queue *disk) {
    static const disk_work SAVING_TAKE = {write_take, end_take};
    if (!self->recorder.has_take || self->is_saving) {
        return OUTCOME_NONE;
    }
    take_in(self, edited, disk);
    self->recorder.is_recording = false;
    return save(&(scene_to_render){.owner = self}, &SAVING_TAKE, disk);
}

outcome capture_follow(capture *self, editor *edited, disk_queue *disk) {
    return take_in(self, edited, disk) ? OUTCOME_NONE : capture_stop_recording(self, edited, disk);
}

outcome capture_switch_recording(capture *self, editor *edited, disk_queue *disk,
                                 problem *message) {
    if (capture_is_busy(self)) {
        return NEWS(message, STILL_RENDERING);
    }
    if (self->recorder.has_take) {
        return capture_stop_recording(self, edited, disk);
    }
    take_in(self, edited, disk);
    return recorder_start(&self->recorder, &edited->player, message)
               ? NEWS(message, "Recording: V stops")
               : OUTCOME_FAILURE;
}

outcome capture_export(capture *self, const editor *edited, disk_queue *disk, problem *message) {
    static const disk_work SAVING_EXPORT = {write_export, end_export};
    if (capture_is_busy(self) || self->recorder.has_take) {
        return NEWS(message, "%s",
                    capture_is_busy(self) ? STILL_RENDERING : "Stop the recording first: V");
    }
    if (!ground_check_lake(&edited->player.sim, message)) {
        return OUTCOME_FAILURE;
    }
    return save(
        &(scene_to_render){self, export_describe(&self->options, edited), .options = self->options},
        &SAVING_EXPORT, disk);
}

outcome capture_cancel(capture *self, problem *message) {
    self->is_cancelled = true;
    if (self->exporter.job) {
        render_cancel(self->exporter.job);
    }
    return capture_is_busy(self) ? OUTCOME_NONE : NEWS(message, "Nothing is being rendered");
}
