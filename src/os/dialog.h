/* The system's dialog for choosing files. One thread prepares and ends it, and another waits. */
#ifndef OS_DIALOG_H
#define OS_DIALOG_H

#include "common/names.h"

typedef struct file_dialog file_dialog;

/* For files to open or, given a proposed one, for a name to save under. It asks before a file is
 * saved over. NULL if the system has no such dialog. */
file_dialog *os_dialog_create(const char *proposed);
/* Returns when it has closed, and adds what was picked. Every dialog is waited for once. */
void os_dialog_wait(file_dialog *dialog, names *picked);
/* Makes the wait return. */
void os_dialog_cancel(file_dialog *dialog);
/* After the wait has returned. */
void os_dialog_destroy(file_dialog *dialog);

#endif
