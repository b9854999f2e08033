/* Starting and stopping the wallpaper, which is a process of its own because it outlives the
 * window. */
#ifndef DESKTOP_WALLPAPER_H
#define DESKTOP_WALLPAPER_H

#include "media/player.h"
#include "media/task.h"

/* Where it cannot, the problem says what to do instead. */
bool wallpaper_can_work(problem *why);

/* Both end in the background. Collecting the task reports the result. */

/* With the work as it is now. `ripple`, this program's file, is borrowed until then. */
outcome wallpaper_start(task_queue *disk, const char *ripple, const player *playing, bool at_login,
                        problem *message);
/* Ends any that runs, and removes the entry for the next login. */
void wallpaper_stop(task_queue *disk);

#endif
