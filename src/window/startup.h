/* What a new window opens with: the command line's files and flags, or else the work that was left.
 */
#ifndef WINDOW_STARTUP_H
#define WINDOW_STARTUP_H

#include "common/names.h"
#include "common/outcome.h"
#include "files/launch.h"
#include "media/backdrop.h"

typedef struct startup {
    document work;
    settings all; /* the document's, over the preferences */
    settings preferences;
    backdrop under;
    names slides;           /* to load once the window shows */
    const char *scene_path; /* borrowed, or NULL */
    bool is_scene;
    bool is_new;     /* it is autosaved even before any change */
    char *restored;  /* the autosave that it came from; owned, or NULL */
    bool is_altered; /* flags have changed that work, so the autosave is to stay as it was */
    outcome result;  /* of a problem that did not stop the start */
    problem message;
} startup;

/* Free it even if this fails. */
bool startup_prepare(startup *self, const launch *request, problem *why);
void startup_free(startup *self);

/* In window units. `room` is a size that suits the desktop. */
extent startup_size(const startup *self, extent room);
/* Adds three opening drops, if nothing else will stir the water. */
void startup_add_drops(const startup *self, timeline *queue);

#endif
