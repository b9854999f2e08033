/* The settings that the window remembers, whatever it opens. */
#ifndef FILES_PREFERENCES_H
#define FILES_PREFERENCES_H

#include "settings/settings.h"

typedef struct preferences {
    settings chosen; /* only those marked as given are remembered */
    char *picture;   /* to open while there is no autosave; owned, or NULL */
} preferences;

/* From the platform's usual place. They are usable even on failure: every sound line of a damaged
 * file has been taken, and that file is kept under another name. */
bool preferences_load(preferences *kept, problem *why);
void preferences_free(preferences *kept);

/* Puts the given settings that are worth remembering into the file as it is now, so that another
 * window's choices stay. A newer Ripple's file is left alone. */
bool preferences_update(const settings *changes, problem *why);

#endif
