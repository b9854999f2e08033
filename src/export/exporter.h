/* The window's queue of files to render. Each is made on a thread, one at a time, beside its scene.
 */
#ifndef EXPORT_EXPORTER_H
#define EXPORT_EXPORTER_H

#include "edit/export_options.h"
#include "media/task.h"

/* A zeroed one is idle. */
typedef struct exporter {
    task_queue tasks; /* whose ends tell where the files are */
    export_list list;
    struct export_source {
        struct export_task *task; /* NULL once it has ended */
        char *path;               /* then its file, or after a failure its scene; owned, or NULL */
    } sources[EXPORT_ROWS];       /* of the list's rows */
} exporter;

/* The defaults, with only the formats that can be written here. */
export_options exporter_options(void);

/* How many are waiting or rendering. Another may be added only if it is under EXPORT_ROWS. */
int32_t exporter_unfinished(const exporter *self);

/* Exports the work as it is now. */
bool exporter_add(exporter *self, const export_options *chosen, const editor *edited, problem *why);
/* `take` is what the file at `scene` holds. That outlasts a cancel, unlike an export's. */
bool exporter_add_recording(exporter *self, const export_options *chosen, const document *take,
                            const char *scene, problem *why);

/* Brings the list up to date, and returns whether it has changed. */
bool exporter_update(exporter *self);
/* Takes a row off the list, and stops it if it is unfinished. */
outcome exporter_cancel(exporter *self, int32_t row, problem *message);
/* Opens the file manager at a finished row's file, in a task of `disk`. */
void exporter_show_file(const exporter *self, int32_t row, task_queue *disk);
/* Its tasks must have ended. */
void exporter_close(exporter *self);

#endif
