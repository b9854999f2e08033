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
    bool is_new;    /* it is worth keeping as it is */
    char *restored; /* the autosave that it came from; owned, or NULL */
    outcome result; /* of something that went wrong on the way, and was got past */
    problem message;
} startup;

/* Free it even if this fails. */
bool startup_prepare(startup *self, const launch *asked, problem *why);
void startup_free(startup *self);

/* In window units. `room` is a size that suits the desktop. */
extent startup_size(const startup *self, extent room);
/* Adds the drops that greet the user, if nothing else will stir the water. */
void startup_greet(const startup *self, timeline *queue);

#endif
