/* What a command does to the water, as events. */
#ifndef EDIT_EDITS_H
#define EDIT_EDITS_H

#include "command.h"
#include "glide.h"
#include "toolbox.h"

typedef struct edit {
    timeline events;
    bool starts_new_work; /* the result is new work, with no saved file */
    char notice[VALUE_TEXT_BYTES];
} edit;

/* `mode` is the view that shows, or is on its way. Any other kind of command makes an empty edit.
 */
edit edit_of(command asked, const player *playing, view_mode mode, toolbox *tools);
/* Adds the events that clear the last photo's land and framing, for a new photo. */
void edit_for_new_photo(const player *playing, timeline *events);

#endif
