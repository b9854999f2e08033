/* Drives a render job on a thread, to make a clip or a still beside a scene while the window goes
 * on. */
#ifndef EXPORT_EXPORTER_H
#define EXPORT_EXPORTER_H

#include "common/outcome.h"
#include "media/task.h"
#include "render.h"

/* A zeroed one is idle. */
typedef struct exporter {
    task thread;
    render_job *job;
    char *scene, *path;   /* owned */
    const char *files[2]; /* the scene, as a launch lists it */
    launch asked;
    bool is_recording;  /* whose scene outlasts a cancel, unlike an export's */
    SDL_Window *hidden; /* for 3D, or NULL */
    view *view;
    int32_t percent_told;
    job_state state; /* these two are the thread's until it is collected */
    problem why;
} exporter;

/* It must be idle. `work` is what the file at `scene` holds, and `ending` names the format. */
bool exporter_start(exporter *self, const document *work, const char *scene, const char *ending,
                    bool is_recording, problem *why);
/* Tells how far it has come, and at last where the file is. */
outcome exporter_collect(exporter *self, problem *message);

#endif
