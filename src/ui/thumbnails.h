/* Small pictures of the built-in scenes and of kept work, drawn in the background.
 *
 * Ask in each frame for those that are in sight. There is no queue: when one picture is finished,
 * the next that is asked for begins, so a tile that has scrolled away is never waited for. */
#ifndef UI_THUMBNAILS_H
#define UI_THUMBNAILS_H

#include "common/bitmap.h"
#include "media/task.h"

enum {
    THUMBNAIL_WIDTH = 300, /* pixels */
    THUMBNAIL_HEIGHT = 200,
    MOST_THUMBNAILS = 128 /* beyond it, a new one replaces that which was asked for longest ago */
};

typedef struct thumbnail {
    int32_t scene;
    char *path;           /* owned; NULL for a built-in scene */
    int64_t last_request; /* 0 while this place is free */
    ripple_image picture; /* empty until it is ready */
} thumbnail;

/* A zeroed one has none. */
typedef struct thumbnails {
    task_queue painter;
    thumbnail kept[MOST_THUMBNAILS];
    int64_t requests;
    uint64_t asked_at; /* SDL's milliseconds */
} thumbnails;

/* Both give NULL until the picture is ready, and if it cannot be drawn. Neither waits or touches a
 * file. `which` is a value of --scene, and `path` is one of kept_work's. */
const ripple_image *thumbnails_of_scene(thumbnails *self, int32_t which);
const ripple_image *thumbnails_of_work(thumbnails *self, const char *path);
/* Whether asking again will bring another picture. False soon after the asking stops. */
bool thumbnails_are_unfinished(const thumbnails *self);
void thumbnails_free(thumbnails *self);

#endif
