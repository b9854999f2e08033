/* What a command does to the water, as events. */
#ifndef EDIT_EDITS_H
#define EDIT_EDITS_H

#include "command.h"
#include "glide.h"
#include "toolbox.h"

typedef struct edit {
    timeline events;
    bool starts_new_work; /* the result is new work, with no saved file */
    bool needs_cut;       /* it waits for the photo to be cut again */
    char notice[VALUE_TEXT_BYTES];
} edit;

/* `mode` is the view that shows, or is on its way. Any other kind of command makes an empty edit.
 */
edit edit_of(command asked, const player *playing, view_mode mode, toolbox *tools);
/* Whether the work differs from what Start again leaves or, if they are given, from an empty scene
 * with these settings. */
bool edit_can_start_again(const player *playing, const settings *scene);
/* Adds the events that clear the last photo's land and framing, for a new one. With `asks` it
 * is to show as it is, until the user chooses; otherwise it is seen as the last one was. */
void edit_for_new_photo(const player *playing, bool asks, timeline *events);
/* Adds the events that forget what was found in the last photo. */
void edit_forget_cut(const player *playing, timeline *events);

#endif
