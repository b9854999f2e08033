/* Small, live pictures of what each viewpoint would make of the open photo. */
#ifndef UI_PREVIEWS_H
#define UI_PREVIEWS_H

#include "edit/command.h"
#include "media/player.h"
#include "media/task.h"

/* A zeroed one has none. */
typedef struct previews {
    task_queue maker;
    struct preview_set *ready; /* or NULL */
} previews;

/* Draws their next frame, once they have been prepared in the background. `photo` is NULL while
 * none is wanted, and `now` is in seconds. */
void previews_update(previews *self, const player *photo, double now);
/* NULL until it is ready, and if it could not be drawn. */
const ripple_image *previews_get(const previews *self, viewpoint which);
void previews_free(previews *self);

#endif
