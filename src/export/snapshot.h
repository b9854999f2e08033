/* Saves the present moment among the user's pictures, in the background. Collecting the task
 * reports the file's name. */
#ifndef EXPORT_SNAPSHOT_H
#define EXPORT_SNAPSHOT_H

#include "media/task.h"
#include "view/view.h"

/* The frame, without guides or overlay, as a PNG. */
outcome snapshot_frame(task_queue *disk, view *drawing, player *playing, problem *message);
/* The tank's readings, as CSV. */
outcome snapshot_readings(task_queue *disk, const world *sim, problem *message);

#endif
