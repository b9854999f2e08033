/* The list of the work that has been kept, as the gallery shows it and deletes from it. */
#ifndef EDIT_EARLIER_WORK_H
#define EDIT_EARLIER_WORK_H

#include "files/autosave.h"
#include "media/task.h"

/* A zeroed one is empty. */
typedef struct earlier_work {
    kept_work list;
    int64_t revision;   /* changes with the list, and is 0 until it has first been read */
    int32_t confirming; /* the item, from 1, whose Delete has been pressed once; or 0 */
} earlier_work;

/* Lists the folder again, once the writes before it have ended. */
void earlier_work_refresh(earlier_work *self, task_queue *disk);
/* That of an item, from 0, or NULL if there is no such item. */
const char *earlier_work_path(const earlier_work *self, int32_t item);
/* Only the second press in a row deletes, since that cannot be undone. */
void earlier_work_delete(earlier_work *self, int32_t item, task_queue *disk);

#endif
