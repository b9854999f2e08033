/* Tells Ripple's own pictures, clips and pages from the user's. The mark is the same few words in
 * every file, at its end, in a block that players skip and that editors do not carry over. */
#ifndef EXPORT_MARK_H
#define EXPORT_MARK_H

#include "media/output_kind.h"
#include "os/files.h"

/* To a draft that is fully encoded, and still open. A failed write shows when it is closed. */
void mark_add(draft *file, output_kind kind);
/* Whether the file lacks the mark and holds a picture, or a video if `kind` is a clip, or anything
 * at all if it is a page. */
bool mark_is_missing(const char *path, output_kind kind);

#endif
