/* Saves the open document as a scene, in the background. Collecting the task reports the result. */
#ifndef EDIT_SAVING_H
#define EDIT_SAVING_H

#include "editor.h"
#include "media/task.h"

/* With no name, it goes over this work's last save, or else into a new file beside the open scene
 * or among the user's pictures. `advice`, a constant or NULL, is shown after the file's name. */
void saving_start(editor *edited, task_queue *disk, const char *name, const char *advice);
/* The file that this work was last saved in or opened from, or NULL. */
const char *saving_known_path(const editor *edited);

#endif
