/* The list of the work that has been kept, as the user pages through it and deletes from it. */
#ifndef EDIT_EARLIER_WORK_H
#define EDIT_EARLIER_WORK_H

#include "files/autosave.h"
#include "media/task.h"

enum {
    KEPT_ROWS = 8 /* that show at once */
};

/* A zeroed one is empty. */
typedef struct earlier_work {
    kept_work list;
    int64_t revision;   /* changes with the list */
    int32_t first;      /* the item in the top row */
    int32_t confirming; /* the row, from 1, whose Delete has been pressed once; or 0 */
} earlier_work;

/* Lists the folder again, once the writes before it have ended. */
void earlier_work_refresh(earlier_work *self, task_queue *disk);
/* The item in a row, or -1. */
int32_t earlier_work_item(const earlier_work *self, int32_t row);
/* To the next rows, and after the last to the first. */
void earlier_work_turn(earlier_work *self);
/* Only the second press in a row deletes, since that cannot be undone. */
void earlier_work_delete(earlier_work *self, int32_t row, task_queue *disk);

#endif
