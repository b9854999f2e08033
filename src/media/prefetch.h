/* Loads the files that events name before they are due, so that the window never waits for one. */
#ifndef MEDIA_PREFETCH_H
#define MEDIA_PREFETCH_H

#include "player.h"
#include "task.h"

/* Both load one file at a time in `reading`, and hand it to the player when that is collected. */

/* Whether the events of time 0 have all their files. If not, it starts to load one. */
bool prefetch_is_ready(task_queue *reading, player *playing, const timeline *events);
/* How far toward `time` the player's own queue can be played without a wait. Ask again from there:
 * it stops at each moment that names files. */
int64_t prefetch_reach(task_queue *reading, player *playing, int64_t time);

#endif
