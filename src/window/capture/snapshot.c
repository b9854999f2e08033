/* The frame is drawn again at full resolution, and then encoded on another thread. */
#include "snapshot.h"

#include "export/still.h"
#include "ui/gauges.h"

#include <stdlib.h>

static void write_png(void *context) {
    snapshot *const self = context;
    draft file;
    self->saved = draft_open(&file, self->path, &self->why) &&
                  still_write(&file, STILL_PNG, &self->frame, &self->why) &&
                  draft_commit(&file, &self->why);
    draft_discard(&file);
    if (!self->saved) {
        (void)os_remove(self->path);
    }
}

bool snapshot_take(snapshot *self, view *drawing, player *playing, problem *why) {
    gauges dials = {0};
    const bool is_drawn = bitmap_resize(&self->frame, playing->sim.settings.size, why) &&
                          view_draw(drawing, playing, &self->frame, why) &&
                          gauges_stamp(&dials, &playing->sim, &self->frame, why);
    gauges_free(&dials);
    if (!is_drawn || !(self->path = file_reserve_dated(FOLDER_PICTURES, ".png", why))) {
        bitmap_free(&self->frame);
        return false;
    }
    job_start(&self->writer, write_png, self);
    return true;
}

outcome snapshot_collect(snapshot *self, bool wait, problem *said) {
    if (!(wait ? job_await(&self->writer) : job_collect(&self->writer))) {
        return OUTCOME_NONE;
    }
    *said = self->why;
    if (self->saved) {
        problem_describe(said, "Saved %s", self->path);
    }
    bitmap_free(&self->frame);
    free(self->path);
    self->path = NULL;
    return self->saved ? OUTCOME_NEWS : OUTCOME_FAILURE;
}
