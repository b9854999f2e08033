/* A take is saved at once, in the disk's queue, and then joins the exports. */
#include "capture.h"

#include "sim/ground.h"

#include <stdlib.h>

typedef struct saved_take {
    capture *owner;
    char *path;
    bool is_safe;
} saved_take;

/* A row is kept free for a take. */
static bool check_room(const capture *self, problem *why) {
    return exporter_unfinished(&self->exporter) + self->recorder.has_take < EXPORT_ROWS ||
           FAIL(why, "the queue holds %d exports and recordings; wait for one, or cancel one",
                EXPORT_ROWS);
}

static bool write_take(void *data, problem *why) {
    saved_take *const self = data;
    os_lower_priority();
    self->path = recorder_save(&self->owner->recorder, &self->is_safe, why);
    return self->path != NULL;
}

static outcome end_take(void *data, bool done, problem *message) {
    const saved_take *const self = data;
    recorder *const recording = &self->owner->recorder;
    self->owner->is_saving = false;
    if (done) {
        os_deliver(self->path);
    }
    const outcome result =
        done && exporter_add_recording(&self->owner->exporter, &self->owner->options,
                                       &recording->take, self->path, message)
            ? NEWS(message, "Saved %s", self->path)
            : OUTCOME_FAILURE;
    if (self->is_safe) {
        recorder_close(recording);
    }
    free(self->path);
    return result;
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
        self->is_saving = true;
        task_add(disk, write_take, end_take, &(saved_take){.owner = self}, sizeof(saved_take));
    }
}

void capture_update(capture *self, editor *edited, task_queue *disk) {
    export_suggest(&self->options, &edited->player);
    if (!record_events(self, edited, disk)) {
        capture_stop_recording(self, edited, disk);
    }
}

outcome capture_switch_recording(capture *self, editor *edited, task_queue *disk,
                                 problem *message) {
    if (self->is_saving) {
        return NEWS(message, "The last recording is still being saved");
    }
    if (self->recorder.has_take) {
        capture_stop_recording(self, edited, disk);
        return OUTCOME_NONE;
    }
    record_events(self, edited, disk);
    return check_room(self, message) && recorder_start(&self->recorder, &edited->player, message)
               ? NEWS(message, "Recording: V stops")
               : OUTCOME_FAILURE;
}

outcome capture_export(capture *self, const editor *edited, problem *message) {
    return check_room(self, message) && ground_check_lake(&edited->player.sim, message) &&
                   exporter_add(&self->exporter, &self->options, edited, message)
               ? OUTCOME_NONE
               : OUTCOME_FAILURE;
}
