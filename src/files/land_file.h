/* Land and depth as files: any picture, or the quick form in which undo and the autosave hold them.
 */
#ifndef FILES_LAND_FILE_H
#define FILES_LAND_FILE_H

#include "sim/mask.h"
#include "sim/timeline.h"

/* From any picture, on any thread. For EVENT_MASK black is shore, and white or transparent is
 * water. For EVENT_DEPTH each grey is kept as it is. */
bool land_read(resource *file, event_kind kind, mask *loaded, problem *why);
/* The quick form, which the caller frees. NULL for an empty mask. */
resource *land_of_mask(const mask *levels);
/* Whether it is in memory in the quick form, so that reading it takes no time worth a task. */
bool land_is_quick(const resource *file);

#endif
