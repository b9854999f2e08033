/* Loads the files that events name before they are due, so that the window never waits for one. */
#ifndef MEDIA_PREFETCH_H
#define MEDIA_PREFETCH_H

#include "player.h"
#include "task.h"

/* A zeroed one is idle. It loads one file at a time. */
typedef struct prefetch {
    task reader;
    named_file *file;
} prefetch;

/* Hands the player the file that has been loaded, if one has. */
void prefetch_collect(prefetch *self, player *playing);
/* Whether the events of time 0 have all their files. If not, it starts to load one. */
bool prefetch_is_ready(prefetch *self, player *playing, const timeline *events);
/* How far toward `time` the player's own queue can be played without a wait. Ask again from there:
 * it stops at each moment that names files. */
int64_t prefetch_reach(prefetch *self, player *playing, int64_t time);
void prefetch_close(prefetch *self);

#endif
