/* A frame is drawn again, at full resolution. */
#include "snapshot.h"

#include "ui/gauges.h"
#include "writers.h"

#include <stdlib.h>

typedef struct snapshot {
    ripple_image frame; /* owned; empty if it is of the readings */
    table readings;
} snapshot;

static bool write_file(void *data, problem *message) {
    const snapshot *const self = data;
    char *const path =
        file_reserve_dated(FOLDER_PICTURES, self->frame.pixels ? ".png" : ".csv", message);
    draft file = {0};
    bool done = path && draft_open(&file, path, message);
    if (done && self->frame.pixels) {
        done = still_write(&file, OUTPUT_PNG, &self->frame, message);
    } else if (done) {
        table_write(file.stream, &self->readings);
    }
    done = done && draft_commit(&file, message);
    draft_discard(&file);
    if (done) {
        os_deliver(path);
        problem_describe(message, "Saved %s", path);
    } else if (path) {
        (void)os_remove(path);
    }
    free(path);
    return done;
}

static outcome end_write(void *data, bool done, problem *message) {
    (void)message;
    bitmap_free(&((snapshot *)data)->frame);
    return done ? OUTCOME_NEWS : OUTCOME_FAILURE;
}

outcome snapshot_frame(task_queue *disk, view *drawing, player *playing, problem *message) {
    snapshot made = {0};
    gauges own = {0};
    const bool is_drawn = bitmap_resize(&made.frame, playing->sim.settings.size, message) &&
                          gauges_present(&own, drawing, playing, &made.frame, message);
    gauges_free(&own);
    if (!is_drawn) {
        return end_write(&made, false, message);
    }
    task_add(disk, write_file, end_write, &made, sizeof made);
    return OUTCOME_NONE;
}

outcome snapshot_readings(task_queue *disk, const world *sim, problem *message) {
    snapshot made = {0};
    if (!table_read(&made.readings, sim, message)) {
        return OUTCOME_FAILURE;
    }
    task_add(disk, write_file, end_write, &made, sizeof made);
    return OUTCOME_NONE;
}
