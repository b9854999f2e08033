/* A scene as a link to the app in a browser. */
#ifndef EXPORT_LINK_H
#define EXPORT_LINK_H

#include "edit/editor.h"
#include "media/task.h"

/* Only in a browser, and only for work that has no photo. */
bool link_is_offered(const player *playing);
/* Puts it on the clipboard, in a task of `disk`. */
void link_copy(const editor *edited, task_queue *disk);

#endif
