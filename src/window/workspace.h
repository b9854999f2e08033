/* The open document and its files: opening, undoing, saving, and keeping it against a crash. */
#ifndef WINDOW_WORKSPACE_H
#define WINDOW_WORKSPACE_H

#include "capture/autosaver.h"
#include "input/chooser.h"
#include "input/edits.h"
#include "media/slideshow.h"
#include "outcome.h"

/* A zeroed one is closed. */
typedef struct workspace {
    editor open;
    autosaver keeper;
    loader files;
    slideshow slides;
    chooser dialog;
    names dropped;
    bool is_starting;     /* the first pictures are on their way, and are no step of undo */
    int32_t earlier;      /* how far back among the kept work the user has looked */
    int64_t unseen_until; /* ticks: the end of the open scene's `start` */
    bool has_new_scene, has_new_photo; /* until the window has taken note */
} workspace;

void workspace_close(workspace *self);

/* Each has something to say, unless its outcome is none. */
/* The list is taken over. One scene opens as such; anything else is pictures. */
outcome workspace_open(workspace *self, names paths, problem *said);
/* Frees the edit's events. */
outcome workspace_edit(workspace *self, edit *made, problem *said);
/* For the commands about files, undo and redo. Any other does nothing. */
outcome workspace_run(workspace *self, command asked, problem *said);
/* For files and text that are dropped on the window. */
outcome workspace_take(workspace *self, const SDL_Event *input, problem *said);
/* Takes in what has been chosen or loaded. */
outcome workspace_collect(workspace *self, double now, problem *said);

#endif
