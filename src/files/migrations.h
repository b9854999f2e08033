/* What an older scene or preferences file meant. The readers take every file as today's format, and
 * then call on this to write down the defaults that it relied on and to translate retired keys.
 * Nothing else in the program tests a version. */
#ifndef FILES_MIGRATIONS_H
#define FILES_MIGRATIONS_H

#include "document.h"

/* Release 1.0 wrote version 1 of both, and release 1.1 version 2. */
enum {
    SCENE_VERSION = 3,
    PREFERENCES_VERSION = 3
};

/* What has been read so far of a file's age. It starts zeroed. */
typedef struct migration {
    int32_t version; /* as the file states it, or 0. A file that states none is of today's format */
    bool has_retired_key;
    bool has_keep_colours, keep_colours; /* as set before any timed line */
} migration;

/* Reads the value of `version`, and refuses one that is above `newest`. */
bool migration_read_version(migration *old, const char *text, int32_t newest, problem *why);

/* Whether only older formats have this key. The two functions after it read its value. */
bool is_retired_key(const char *name);
bool migration_read_key(migration *old, const char *text, problem *why);
/* Leaves an event in the script that only migrate_scene understands. */
bool migration_read_timed_key(migration *old, const char *text, int64_t time, timeline *script,
                              problem *why);

/* For a scene whose lines have all been read. `preferred` is NULL, unless it is an autosave that
 * will be laid over those preferences. */
void migrate_scene(const migration *old, document *work, const settings *preferred);
void migrate_preferences(const migration *old, settings *chosen);
/* Adds to `all` what only `render`, and not the window, made of an old scene with no events or
 * apparatus. */
void migrate_render(const document *work, bool is_clip, settings *all);

#endif
