/* The user's work: a picture, a shore, apparatus, lilies and settings, and what is to happen to
 * them. A scene file holds one. Undo, saving, the autosave, a recording and `render` all read one.
 */
#ifndef FILES_DOCUMENT_H
#define FILES_DOCUMENT_H

#include "sim/timeline.h"

/* It owns its strings and shares its files, each of which may be NULL. Paths are absolute, or
 * relative to the working folder. */
typedef struct document {
    settings settings;
    int32_t version; /* of the scene file that it was read from, or 0 */
    extent window;   /* the size of the window that saved it, in pixels, or 0 */
    double mood;     /* above 0, a built-in scene is a mood, whose thumbnail shows this second */
    resource *picture, *mask, *depth, *brushed; /* the last three as in sim/shore.h */
    char *lost_video;                  /* the link that kept it from being read, if one did */
    char *title, *summary;             /* the summary is told as the scene opens */
    char *caption;                     /* stays on the screen */
    timeline shore, apparatus, lilies; /* as they are at the start */
    timeline script;                   /* every other event */
} document;

document document_empty(void);
void document_free(document *work);
document document_copy(const document *work);

/* The file that it starts with, of a kind from EVENT_PICTURE to EVENT_BRUSHED. */
resource **document_start_file(document *work, event_kind kind);

/* A place where a document names a file. */
typedef struct document_file {
    resource **file;
    event_kind kind;
    int64_t time; /* ticks */
    size_t next;
} document_file;

/* Goes to the next such place. Start from a zeroed one. False after the last. */
bool document_next_file(document *work, document_file *place);

#endif
