/* The system's dialog for choosing files. One thread creates, cancels and destroys it, while
 * another waits for it. */
#ifndef OS_DIALOG_H
#define OS_DIALOG_H

#include "common/names.h"

typedef struct file_dialog file_dialog;

/* With NULL it asks for files to open. With a proposed path it asks where to save, and confirms
 * before overwriting. NULL if the system has no such dialog. */
file_dialog *os_dialog_create(const char *proposed);
/* Waits until it closes, and adds the chosen paths to `picked`. Call it once for every dialog. */
void os_dialog_wait(file_dialog *dialog, names *picked);
/* Closes it, so that os_dialog_wait returns. */
void os_dialog_cancel(file_dialog *dialog);
/* Only after os_dialog_wait has returned. */
void os_dialog_destroy(file_dialog *dialog);

#endif
