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

static bool read_entry(preferences *stored, migration *old, const ini_entry *entry, problem *why) {
    if (strcmp(entry->key, "version") == 0) {
        return migration_read_version(old, entry->text, PREFERENCES_VERSION, why);
    }
    if (is_retired_key(entry->key)) {
        return migration_read_key(old, entry->text, why) ||
               FAIL(why, "%s: %s", entry->key, why->text);
    }
    if (strcmp(entry->key, "picture") == 0) {
        text_replace(&stored->picture, entry->text);
        return true;
    }
    const setting_id id = setting_named(entry->key);
    if (id == SETTING_COUNT || !setting_is(id, REMEMBERED)) {
        return FAIL(why, "'%s' is not a preference", entry->key);
    }
    return settings_parse(&stored->chosen, id, entry->text, why) ||
           FAIL(why, "%s: %s", entry->key, why->text);
}

/* The problem is that of the first bad line. */
static file_state read_file(preferences *stored, const char *path, problem *why) {
    *stored = (preferences){.chosen = settings_defaults()};
    migration old = {0};
    ini_file file;
    if (!path || os_path_kind(path) != PATH_FILE) {
        return FILE_VALID;
    }
    file_state found = ini_open(&file, path, why) ? FILE_VALID : FILE_DAMAGED;
    for (ini_entry entry; found != FILE_NEWER && ini_next(&file, &entry);) {
        problem fault;
        if (ini_check_entry(&entry, &fault) && read_entry(stored, &old, &entry, &fault)) {
            continue;
        }
        const bool is_newer = old.version > PREFERENCES_VERSION;
        if (is_newer || found == FILE_VALID) {
            *why = fault;
            ini_fail_at_line(&file, why);
        }
        found = is_newer ? FILE_NEWER : FILE_DAMAGED;
    }
    ini_close(&file);
    migrate_preferences(&old, &stored->chosen);
    return found;
}

static bool write_file(const preferences *stored, const char *path, problem *why) {
    draft file;
    folders_make_for(path);
    if (!draft_open(&file, path, why)) {
        return false;
    }
    (void)fprintf(file.stream, "# The settings that Ripple remembers.\nversion = %d\n",
                  PREFERENCES_VERSION);
    if (stored->picture) {
        ini_write_path(file.stream, "picture", stored->picture);
    }
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (stored->chosen.given[id] && setting_is(id, REMEMBERED)) {
            ini_write_setting(file.stream, &stored->chosen, id);
        }
    }
    return draft_commit(&file, why);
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
