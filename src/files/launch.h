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
    timeline drops, swipes;

    int32_t monitor;
    bool is_one_of_several; /* the program has a window on each monitor */
    bool is_hosted;         /* it draws inside another program's window */
    uint64_t host;          /* that window's id, or 0 for the root window */
} launch;

/* Adds the drop that a value of --drop asks for. */
bool launch_read_drop(launch *request, const char *text, problem *why);

/* Reads `file`, a scene or a picture or NULL, into the document, and then applies the flags. The
 * document must be empty if there is a scene to read. Free it even if this fails. */
bool launch_document(const launch *request, const char *file, document *work, problem *why);
/* Its second half, for a document that has been read. `picture` is a path or NULL. */
bool launch_apply(const launch *request, const char *picture, document *work, problem *why);

#endif
