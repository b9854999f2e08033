/* Snapshots, recordings and exports, and the clip that is made of the last two. */
#ifndef WINDOW_CAPTURE_CAPTURE_H
#define WINDOW_CAPTURE_CAPTURE_H

#include "clip_maker.h"
#include "exporter.h"
#include "recorder.h"
#include "snapshot.h"
#include "window/editor.h"

/* A zeroed one is idle. */
typedef struct capture {
    const char *program; /* borrowed. With none, a recording is only saved as a scene */
    snapshot shot;
    recorder recording;
    export_wish wish;
    clip_maker maker;
} capture;

/* Each has something to say, unless its outcome is none. */
/* Takes in, and empties, what has happened in the editor. Call it after every change. */
outcome capture_follow(capture *self, editor *open, problem *said);
outcome capture_switch_recording(capture *self, editor *open, problem *said);
outcome capture_export(capture *self, const editor *open, problem *said);
/* Of the clip that is being rendered. */
/* Saves the tank's readings among the user's pictures. */
outcome capture_data(const world *sim, problem *said);
outcome capture_cancel(capture *self, problem *said);
/* Does nothing unless there is a take. */
outcome capture_stop_recording(capture *self, editor *open, problem *said);

#endif
