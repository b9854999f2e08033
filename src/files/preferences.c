/* preferences.ini: a version, and the settings that the user has changed. */
#include "preferences.h"

#include "common/text.h"
#include "ini_file.h"
#include "migrations.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

typedef enum file_state {
    FILE_VALID,
    FILE_DAMAGED,
    FILE_NEWER
} file_state;

static const char FILE_NAME[] = "ripple/preferences.ini"; /* within FOLDER_PREFERENCES */

typedef struct reader {
    preferences *stored;
    migration old;
} reader;

static bool read_key(reader *file, const char *key, const char *text, problem *why) {
    const setting_id id = setting_named(key);
    if (strcmp(key, "picture") == 0) {
        text_replace(&file->stored->picture, text);
        return true;
    }
    if (is_migration_key(key)) {
        return migration_read(&file->old, key, text, why);
    }
    return id < SETTING_COUNT && setting_is(id, REMEMBERED)
               ? settings_parse(&file->stored->chosen, id, text, why)
               : FAIL(why, "this is not a preference");
}

/* The lines of a newer file may mean something else, so none is taken. */
static bool read_entry(void *context, const ini_entry *entry, problem *why) {
    reader *const file = context;
    return file->old.version > PREFERENCES_VERSION ||
           read_key(file, entry->key, entry->text, why) ||
           FAIL(why, "%s: %s", entry->key, why->text);
}

static file_state read_file(preferences *stored, const char *path, problem *why) {
    *stored = (preferences){.chosen = settings_defaults()};
    if (!path || os_path_kind(path) != PATH_FILE) {
        return FILE_VALID;
    }
    reader file = {stored, {.newest = PREFERENCES_VERSION}};
    const bool is_valid =
        ini_read(path, (ini_handler){read_entry, &file, .reads_past_faults = true}, why);
    migrate_preferences(&file.old, &stored->chosen);
    if (file.old.version > PREFERENCES_VERSION) {
        return FILE_NEWER;
    }
    return is_valid ? FILE_VALID : FILE_DAMAGED;
}

static bool write_file(const preferences *stored, const char *path, problem *why) {
    text_buffer out = {0};
    text_print(&out, "# The settings that Ripple remembers.\nversion = %d\n", PREFERENCES_VERSION);
    ini_write_text(&out, "picture", stored->picture);
    ini_write_settings(&out, &stored->chosen, REMEMBERED);
    folders_make_for(path);
    const bool done = file_write(path, (const uint8_t *)out.text, out.length, why);
    free(out.text);
    return done;
}

/* Adds to the problem where the file has gone. */
static bool move_aside(const char *path, problem *why) {
    char *const aside = file_reserve(path, ".damaged", &(problem){""});
    const bool moved = aside && os_replace(path, aside);
    if (moved) {
        problem_describe(why, "%s. What could be read is used, and the file is kept as '%s'",
                         why->text, path_name(aside));
    }
    free(aside);
    return moved;
}

bool preferences_load(preferences *stored, problem *why) {
    char *const path = path_in(FOLDER_PREFERENCES, FILE_NAME);
    const file_state found = read_file(stored, path, why);
    if (found == FILE_DAMAGED && move_aside(path, why)) {
        write_file(stored, path, why);
    }
    free(path);
    return found == FILE_VALID;
}

void preferences_free(preferences *stored) {
    free(stored->picture);
    stored->picture = NULL;
}

bool preferences_update(const settings *changes, problem *why) {
    bool any = false;
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        any |= changes->given[id] && setting_is(id, REMEMBERED);
    }
    char *const path = any ? path_in(FOLDER_PREFERENCES, FILE_NAME) : NULL;
    preferences stored;
    const file_state found = read_file(&stored, path, why);
    settings_override(&stored.chosen, changes);
    const bool done =
        !path || found == FILE_NEWER ||
        ((found == FILE_VALID || move_aside(path, why)) && write_file(&stored, path, why));
    preferences_free(&stored);
    free(path);
    return done;
}
