/* Has a second Ripple render a scene as a clip or a still beside it, in the background. */
#ifndef WINDOW_CAPTURE_CLIP_MAKER_H
#define WINDOW_CAPTURE_CLIP_MAKER_H

#include "media/job.h"
#include "os/system.h"
#include "window/outcome.h"

/* A zeroed one is idle. */
typedef struct clip_maker {
    char *path, *scene;
    bool is_recording; /* whose scene is precious, unlike an export's */
    bool is_cancelled;
    program renderer;
    job listener;
    atomic_int percent;
    int32_t percent_told;
} clip_maker;

/* `ripple` is the program's own file. It must be idle. */
bool clip_maker_start(clip_maker *self, const char *ripple, const char *scene_path,
                      const char *ending, bool is_recording, problem *why);
/* It must still be collected. */
void clip_maker_cancel(clip_maker *self);
/* Tells how far it has come, and at last where the clip is. With `wait`, it is then finished. */
outcome clip_maker_collect(clip_maker *self, bool wait, problem *said);

#endif
