/* Recordings and exports. Each is saved as a scene, and then rendered beside it; one at a time. */
#ifndef WINDOW_CAPTURE_H
#define WINDOW_CAPTURE_H

#include "edit/export_options.h"
#include "edit/recorder.h"
#include "export/exporter.h"

/* A zeroed one is idle. */
typedef struct capture {
    recorder recorder;
    export_options options;
    bool is_saving;    /* its scene is in the disk's queue */
    bool is_cancelled; /* while it was being saved */
    exporter exporter;
} capture;

/* Whether a scene is being saved or rendered. */
bool capture_is_busy(const capture *self);

/* Moves the editor's new events into the recording. Call it after every change. */
void capture_update(capture *self, editor *edited, task_queue *disk);
/* Does nothing unless there is a take. */
void capture_stop_recording(capture *self, editor *edited, task_queue *disk);

/* Each fills in the message, unless its outcome is none. */

outcome capture_switch_recording(capture *self, editor *edited, task_queue *disk, problem *message);
outcome capture_export(capture *self, const editor *edited, task_queue *disk, problem *message);
/* Of the file that is being rendered. */
outcome capture_cancel(capture *self, problem *message);

#endif
