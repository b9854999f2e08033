/* The desktop's file chooser. The water moves on while it is open. */
#ifndef WINDOW_INPUT_CHOOSER_H
#define WINDOW_INPUT_CHOOSER_H

#include "media/job.h"
#include "os/dialog.h"

/* A zeroed one is idle. */
typedef struct chooser {
    file_dialog *dialog; /* NULL unless it is open */
    job listener;
    bool saves;
    names picked;
} chooser;

/* Asks for files to open or, given a proposed one, for a name to save under. It does nothing while
 * one is open. False if the desktop has no chooser. */
bool chooser_ask(chooser *self, const char *proposed);
/* What was picked, once the dialog has closed; otherwise nothing. The caller frees the list. */
names chooser_collect(chooser *self);
void chooser_close(chooser *self);

#endif
