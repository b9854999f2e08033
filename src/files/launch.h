/* What a command line asks to have shown. The window and `render` make a document of it alike. */
#ifndef FILES_LAUNCH_H
#define FILES_LAUNCH_H

#include "document.h"

/* The names are borrowed. */
typedef struct launch {
    const char **files; /* ends with NULL */
    int32_t file_count;
    const char *mask;
    settings flags;
    timeline drops;
} launch;

/* Lays the scene or picture `file`, which may be NULL, and then the flags over a document. It must
 * be empty if a scene is asked for. Free it even if this fails. */
bool launch_document(const launch *asked, const char *file, document *work, problem *why);

#endif
