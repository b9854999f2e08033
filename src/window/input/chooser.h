/* The ways in which a user names files: the desktop's dialog, a drop and a paste. The water moves
 * on while the dialog is open. */
#ifndef WINDOW_INPUT_CHOOSER_H
#define WINDOW_INPUT_CHOOSER_H

#include "edit/workspace.h"
#include "os/dialog.h"

#include <SDL_events.h>

/* A zeroed one is idle. */
typedef struct chooser {
    file_dialog *dialog; /* NULL unless it is open */
    task_queue tasks;
    names dropped; /* so far, of several files */
} chooser;

/* Each fills in the message, unless its outcome is none. */

/* For COMMAND_OPEN, COMMAND_PASTE and COMMAND_SAVE_AS. */
outcome chooser_run(chooser *self, command_kind kind, workspace *work, problem *message);
/* For the workspace's lost video. */
outcome chooser_ask_for_video(chooser *self, workspace *work, problem *message);
/* For files and text that are dropped on the window. */
outcome chooser_handle_drop(chooser *self, const SDL_Event *input, workspace *work,
                            problem *message);

void chooser_close(chooser *self);

#endif
