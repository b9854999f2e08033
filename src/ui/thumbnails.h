/* Small pictures of the built-in moods. They are drawn from the scenes themselves, in the
 * background, when they are first wanted. */
#ifndef UI_THUMBNAILS_H
#define UI_THUMBNAILS_H

#include "files/document.h"
#include "media/task.h"

/* A zeroed one has none. */
typedef struct thumbnails {
    task_queue painter;
    ripple_image *pictures; /* one for each built-in scene; empty unless it is a mood */
} thumbnails;

/* NULL until it is ready, and if it could not be drawn. `which` is a value of --scene. */
const ripple_image *thumbnails_get(thumbnails *self, int32_t which);
void thumbnails_free(thumbnails *self);

#endif
