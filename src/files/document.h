/* The user's work: a picture, a shore, apparatus and settings, and what is to happen to them. A
 * scene file holds one. Undo, saving, the autosave, a recording and `render` all read one. */
#ifndef FILES_DOCUMENT_H
#define FILES_DOCUMENT_H

#include "sim/timeline.h"

/* It owns its strings, each of which may be NULL. The paths open from the working folder. */
typedef struct document {
    settings settings;
    int32_t version; /* of the scene file that it was read from, or 0 */
    extent window;   /* the pixels that it was made in, or 0 */
    double mood; /* of a built-in scene that is one: the seconds at which its thumbnail is taken */
    char *picture, *mask, *depth;
    char *title, *summary, *caption;
    timeline shore, apparatus; /* as they are at the start */
    timeline script;           /* all else */
} document;

document document_empty(void);
void document_free(document *work);
/* Fills an empty document. Free it even if this fails. */
bool document_copy(document *copy, const document *work, problem *why);

#endif
