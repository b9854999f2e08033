/* Starting and stopping the wallpaper, which is a process of its own because it outlives the
 * window. */
#ifndef DESKTOP_WALLPAPER_H
#define DESKTOP_WALLPAPER_H

#include "media/player.h"
#include "media/task.h"

/* Where it cannot, the problem says what to do instead. It may take two seconds. */
bool wallpaper_can_work(problem *why);

/* What a window knows of it. */
typedef struct wallpaper {
    const struct background_system *system; /* NULL if this desktop cannot show one */
    bool is_offered;
    bool is_set;   /* one runs, or will at the next login; as of the last task below */
    char *program; /* our own file, found before an upgrade can replace it; owned, or NULL */
} wallpaper;

/* It needs SDL's video. */
wallpaper wallpaper_open(void);
void wallpaper_close(wallpaper *self);

/* These end in the background. Collecting the task reports the result. */

void wallpaper_look(wallpaper *self, task_queue *disk);
/* With the work as it is now. */
outcome wallpaper_start(wallpaper *self, task_queue *disk, const player *playing, bool at_login,
                        problem *message);
/* Ends any that runs, and removes the entry for the next login. */
void wallpaper_stop(wallpaper *self, task_queue *disk);

#endif
