/* The open document and its files: opening, undoing, saving, and keeping it against a crash. */
#ifndef EDIT_WORKSPACE_H
#define EDIT_WORKSPACE_H

#include "autosaver.h"
#include "earlier_work.h"
#include "edits.h"
#include "finder.h"
#include "media/prefetch.h"
#include "media/slideshow.h"

/* A zeroed one is closed. */
typedef struct workspace {
    editor editor;
    autosaver autosaver;
    finder finder;
    task_queue disk;     /* for writes */
    task_queue loading;  /* for what the user opens */
    task_queue prefetch; /* for the files that events name */
    load *pending;       /* the latest in `loading`, unless it has been cancelled */
    slideshow slideshow;
    int32_t steps_wanted; /* of redo, or below 0 of undo, that wait for their files */
    bool is_starting;     /* the first pictures are loading; showing them is not a step of undo */
    earlier_work earlier;
    lost_video lost;    /* until the next file is opened, which may be that video */
    int64_t skip_until; /* ticks: the end of the open scene's `start` */
    bool has_new_scene, has_new_photo,
        asks_for_video; /* the window clears these once it has seen them */
} workspace;

/* The disk's queue must be empty. */
void workspace_close(workspace *self);

/* Each fills in the message, unless its outcome is none. */

/* The list is taken over. One scene opens as such; anything else is pictures. */
outcome workspace_open(workspace *self, names paths, problem *message);
/* Frees the edit's events. */
outcome workspace_edit(workspace *self, edit *made, problem *message);
/* For the commands about scenes, slides, saving, undo and redo. Any other does nothing. */
outcome workspace_run(workspace *self, command asked, problem *message);
/* Takes the steps of undo or redo whose files have been loaded since, or else the result of a cut.
 */
outcome workspace_update(workspace *self, problem *message);
/* Turns the slideshow when it is time. Returns when it next will; infinite for never. */
double workspace_show_slides(workspace *self, double now);

#endif
