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
    (void)message;
    kept_work_free(&owner->list);
    *owner = (earlier_work){self->found, .revision = owner->revision + 1};
    free(self->deleted);
    return done ? OUTCOME_NONE : OUTCOME_FAILURE;
}

void earlier_work_refresh(earlier_work *self, task_queue *disk) {
    task_add(disk, list_folder, show_list, &(listing){.owner = self}, sizeof(listing));
}

const char *earlier_work_path(const earlier_work *self, int32_t item) {
    return item >= 0 && item < self->list.paths.count ? self->list.paths.items[item] : NULL;
}

void earlier_work_delete(earlier_work *self, int32_t item, task_queue *disk) {
    const char *const path = earlier_work_path(self, item);
    self->confirming = self->confirming == item + 1 ? 0 : item + 1;
    if (path && !self->confirming) {
        const listing made = {self, .deleted = text_copy(path)};
        task_add(disk, list_folder, show_list, &made, sizeof made);
    }
}
