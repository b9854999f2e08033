/* One task deletes, if asked to, and then lists what is left. */
#include "earlier_work.h"

#include "common/text.h"

#include <stdlib.h>

typedef struct listing {
    earlier_work *owner;
    char *deleted; /* owned, or NULL */
    kept_work found;
} listing;

static bool list_folder(void *data, problem *why) {
    listing *const self = data;
    const bool done = !self->deleted || autosave_remove(self->deleted, why);
    self->found = kept_work_list();
    return done;
}

static outcome show_list(void *data, bool done, problem *message) {
    const listing *const self = data;
    earlier_work *const owner = self->owner;
    const int32_t count = self->found.paths.count;
    kept_work_free(&owner->list);
    *owner = (earlier_work){self->found, owner->revision + 1,
                            .first = self->deleted && owner->first < count ? owner->first : 0};
    free(self->deleted);
    if (!done) {
        return OUTCOME_FAILURE;
    }
    return count == 0 ? CAPTION(message, "Nothing is kept yet. What you make will be, saved or not")
                      : CAPTION(message, "%d kept, in %.1f MB", count, self->found.megabytes);
}

void earlier_work_refresh(earlier_work *self, task_queue *disk) {
    task_add(disk, list_folder, show_list, &(listing){.owner = self}, sizeof(listing));
}

int32_t earlier_work_item(const earlier_work *self, int32_t row) {
    return self->first + row < self->list.paths.count ? self->first + row : -1;
}

void earlier_work_turn(earlier_work *self) {
    self->first = earlier_work_item(self, KEPT_ROWS) < 0 ? 0 : self->first + KEPT_ROWS;
    self->confirming = 0;
}

void earlier_work_delete(earlier_work *self, int32_t row, task_queue *disk) {
    const int32_t item = earlier_work_item(self, row);
    self->confirming = self->confirming == row + 1 ? 0 : row + 1;
    if (item >= 0 && !self->confirming) {
        const listing made = {self, .deleted = text_copy(self->list.paths.items[item])};
        task_add(disk, list_folder, show_list, &made, sizeof made);
    }
}
