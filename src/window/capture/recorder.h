/* Recording keeps events, not pixels. When it stops they are saved as a scene, which a second
 * Ripple renders in the background. */
#ifndef WINDOW_CAPTURE_RECORDER_H
#define WINDOW_CAPTURE_RECORDER_H

#include "files/scene_file.h"
#include "media/job.h"
#include "os/system.h"
#include "sim/shore.h"

/* A zeroed one is idle. */
typedef struct recorder {
    timeline recent; /* drops and strokes whose ripples may still show, on the water's clock */

    bool is_recording;
    scene take;
    mask shore_mask;
    int64_t began;  /* on the viewer's clock */
    int64_t offset; /* from that clock to the take's */

    const char *program; /* borrowed. With none, a recording is only saved as a scene */
    char *clip_path;
    program renderer;
    job listener;
    atomic_int percent;
    int32_t percent_shown;
} recorder;

typedef struct app app;

/* For every event that has just happened. */
void recorder_note(app *state, const event *happened);
void recorder_switch(app *state);
/* Does nothing unless it is recording. */
void recorder_stop(app *state);
/* Once a frame. Returns whether time must keep running. */
bool recorder_tend(app *state);
/* Waits for a clip that is being rendered. */
void recorder_close(recorder *tape);

#endif
