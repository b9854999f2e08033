/* What the pond and the lake share: the picture, its land, the strengths and the host's threads. */
#ifndef CORE_LOOK_LOOK_H
#define CORE_LOOK_LOOK_H

#include "core/look/land.h"
#include "ripple/water.h"

#define MOST_STRENGTH 2 /* of the refraction and the highlights */

enum {
    MOST_BANDS = 8 /* workers that have rows of their own to prepare */
};

typedef struct look {
    stored_picture picture;
    land land;
    ripple_box changed_picture, changed_land; /* since the last frame */
    int32_t columns, rows;                    /* of the fields that it is drawn through */

    float refraction, tint, highlights;
    optics optics; /* follows from those */

    int32_t workers;
    ripple_run_tasks *run;
    void *host;
} look;

/* A field between its last two steps. */
typedef struct field_moment {
    const ripple_field *field;
    float blend;
} field_moment;

static inline void run_on_workers(const look *shared, ripple_task *task, void *frame) {
    if (shared->workers > 1) {
        shared->run(shared->host, shared->workers, task, frame);
    } else {
        task(frame, 0);
    }
}

#endif
