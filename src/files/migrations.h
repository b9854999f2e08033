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

/* What has been read so far of a file's age. */
typedef struct migration {
    int32_t newest;  /* today's version of its format; all else starts at 0 */
    int32_t version; /* as the file states it. A file that states none is of today's format */
    bool has_retired_key;
    bool has_keep_colours, keep_colours; /* as set before any timed line */
    timeline *script; /* once a scene's lines are timed, it takes a retired key as an event, */
    int64_t time;     /* at this time, that only migrate_scene understands */
} migration;

/* Whether it is `version`, or a key that only older formats have. migration_read reads those. */
bool is_migration_key(const char *key);
bool migration_read(migration *old, const char *key, const char *text, problem *why);
/* What to do instead of a flag that an earlier release had. NULL for any other name. */
const char *migration_advice(const char *flag);
/* Whether the file is an old one, by the keys so far. */
bool migration_is_needed(const migration *old);

/* Release 1.1 wrote a small mask as "hex:" and its bytes, in place of a path. NULL for other text.
 */
resource *migrate_enclosed(const char *text);

/* For a scene whose lines have all been read. `preferred` is NULL, unless it is an autosave that
 * will be laid over those preferences. */
void migrate_scene(const migration *old, document *work, const settings *preferred);
void migrate_preferences(const migration *old, settings *chosen);
/* Adds to `all` what only `render`, and not the window, made of an old scene with no events or
 * apparatus. */
void migrate_render(const document *work, bool is_clip, settings *all);

#endif
