/* Recordings and exports, which share one queue of files to render. */
#ifndef WINDOW_CAPTURE_H
#define WINDOW_CAPTURE_H

#include "edit/recorder.h"
#include "export/exporter.h"
#include "os/files.h"

/* A zeroed one is idle. */
typedef struct capture {
    recorder recorder;
    bool is_saving; /* the take is in the disk's queue */
    export_options options;
    exporter exporter;
} capture;

/* Moves the editor's new events into the recording, and suits the preset to the work. Call it after
 * every change. */
void capture_update(capture *self, editor *edited, task_queue *disk);
/* Does nothing unless there is a take. */
void capture_stop_recording(capture *self, editor *edited, task_queue *disk);

/* Each fills in the message, unless its outcome is none. */

outcome capture_switch_recording(capture *self, editor *edited, task_queue *disk, problem *message);
outcome capture_export(capture *self, const editor *edited, problem *message);

#endif
