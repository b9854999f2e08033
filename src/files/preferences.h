/* The settings that the window remembers, whatever it opens. */
#ifndef FILES_PREFERENCES_H
#define FILES_PREFERENCES_H

#include "settings/settings.h"

typedef struct preferences {
    settings chosen; /* only those marked as given are remembered */
    char *picture;   /* to open while there is no autosave; owned, or NULL */
} preferences;

/* Reads preferences.ini. The result is usable even on failure: it has every valid line of a damaged
 * file, and that file is moved to another name. */
bool preferences_load(preferences *stored, problem *why);
void preferences_free(preferences *stored);

/* Adds the changes that are REMEMBERED to the file. It reads the file anew, so that another
 * window's choices stay. A newer Ripple's file is left alone. */
bool preferences_update(const settings *changes, problem *why);

#endif
