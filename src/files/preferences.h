/* What the window remembers from one start to the next. */
#ifndef FILES_PREFERENCES_H
#define FILES_PREFERENCES_H

#include "settings/settings.h"

/* A zeroed one is never saved. */
typedef struct preferences {
    char *path;
    settings chosen; /* only those marked as given are remembered */
    char *picture;   /* NULL for the built-in bed */
    bool changed;
} preferences;

/* From the platform's usual place. On failure they are the defaults, and still usable: a damaged
 * file has been moved aside, and a newer Ripple's file will be left alone. */
bool preferences_load(preferences *kept, problem *why);
/* Does nothing if nothing has changed. */
bool preferences_save(preferences *kept, problem *why);
void preferences_free(preferences *kept);

/* Ignores a setting that is not worth remembering, such as the camera. */
void preferences_note(preferences *kept, setting_id id, value chosen);
void preferences_note_picture(preferences *kept, const char *path);

#endif
