/* What a command line asks to have shown. The window and `render` make a document of it alike. */
#ifndef FILES_LAUNCH_H
#define FILES_LAUNCH_H

#include "document.h"

/* Values of `monitor` that are no monitor's number. */
enum {
    MONITOR_ANY = -1,
    MONITOR_ALL = -2
};

/* The names are borrowed. */
typedef struct launch {
    const char **files; /* ends with NULL */
    int32_t file_count;
    const char *mask, *depth;
    settings flags;
    timeline drops;

    int32_t monitor;
    bool is_hosted; /* inside another program's window, */
    uint64_t host;  /* which is this one, or the root if 0 */
} launch;

/* Lays the scene or picture `file`, which may be NULL, and then the flags over a document. It must
 * be empty if a scene is asked for. Free it even if this fails. */
bool launch_document(const launch *asked, const char *file, document *work, problem *why);

#endif
