/* Drives a render job on a thread, to make a clip or a still beside a scene while the window goes
 * on. */
#ifndef EXPORT_EXPORTER_H
#define EXPORT_EXPORTER_H

#include "common/outcome.h"
#include "media/task.h"
#include "render.h"

/* A zeroed one is idle. */
typedef struct exporter {
    task_queue tasks; /* whose end tells where the file is */
    render_job *job;  /* NULL unless it is running */
    meters readings;  /* for a still to show; set them before it starts */
    int32_t percent_shown;
} exporter;

/* It must be idle. `work` is what the file at `scene` holds, and `ending` names the format. A
 * recording's scene outlasts a cancel, unlike an export's. */
bool exporter_start(exporter *self, const document *work, const char *scene, const char *ending,
                    bool is_recording, problem *why);
/* News, whenever it has come one per cent further. */
outcome exporter_progress(exporter *self, problem *message);

#endif
