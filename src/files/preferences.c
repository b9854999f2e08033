/* preferences.ini: a version, the last picture, and the settings that the user has changed. */
#include "preferences.h"

#include "common/text.h"
#include "ini_file.h"
#include "os/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    FORMAT_VERSION = 1
};

static const bool REMEMBERED[SETTING_COUNT] = {
    [SETTING_MODE] = true,        [SETTING_LOOK] = true,       [SETTING_BED] = true,
    [SETTING_SIZE] = true,        [SETTING_RAIN] = true,       [SETTING_DROP_SIZE] = true,
    [SETTING_DAMPING] = true,     [SETTING_SPEED] = true,      [SETTING_REFRACTION] = true,
    [SETTING_TINT] = true,        [SETTING_HIGHLIGHTS] = true, [SETTING_WAVES] = true,
    [SETTING_WAVE_HEIGHT] = true, [SETTING_SHARPNESS] = true,  [SETTING_BALL] = true,
    [SETTING_SUN] = true};

typedef struct loading {
    preferences *kept;
    bool versioned, newer;
} loading;

static bool take_entry(void *context, const ini_entry *entry, problem *why) {
    loading *const file = context;
    if (strcmp(entry->key, "version") == 0) {
        file->versioned = true;
        file->newer = strtol(entry->text, NULL, 10) > FORMAT_VERSION;
        return ini_check_version(entry->text, FORMAT_VERSION, why);
    }
    if (strcmp(entry->key, "picture") == 0) {
        free(file->kept->picture);
        return (file->kept->picture = text_printed("%s", entry->text)) || FAIL_NO_MEMORY(why);
    }
    const setting_id id = setting_named(entry->key);
    if (id == SETTING_COUNT || !REMEMBERED[id]) {
        return FAIL(why, "'%s' is not a preference", entry->key);
    }
    return settings_parse(&file->kept->chosen, id, entry->text, why) ||
           FAIL(why, "%s: %s", entry->key, why->text);
}

static void move_aside(preferences *kept, problem *why) {
    char *const aside = file_reserve(kept->path, ".damaged", &(problem){""});
    if (aside && os_replace(kept->path, aside)) {
        problem_describe(why, "%s. The preferences start afresh; the damaged file is kept as '%s'",
                         why->text, path_name(aside));
    } else {
        free(kept->path);
        kept->path = NULL;
    }
    free(aside);
}

bool preferences_load(preferences *kept, problem *why) {
    *kept = (preferences){.chosen = settings_defaults()};
    char *const folder = os_user_folder(FOLDER_PREFERENCES);
    kept->path = folder ? text_printed("%s/ripple/preferences.ini", folder) : NULL;
    free(folder);
    loading file = {kept, false, false};
    if (!kept->path || os_path_kind(kept->path) != PATH_FILE ||
        (ini_read_file(kept->path, take_entry, &file, why) &&
         (file.versioned || FAIL(why, "'%s' has no version line", kept->path)))) {
        return true;
    }
    free(kept->picture);
    *kept = (preferences){.path = kept->path, .chosen = settings_defaults()};
    if (file.newer) {
        free(kept->path);
        kept->path = NULL;
    } else {
        move_aside(kept, why);
    }
    return false;
}

bool preferences_save(preferences *kept, problem *why) {
    draft file;
    if (!kept->path || !kept->changed) {
        return true;
    }
    kept->changed = false;
    folders_make_for(kept->path);
    if (!draft_open(&file, kept->path, why)) {
        return false;
    }
    (void)fprintf(file.stream,
                  "# What Ripple remembers. Delete this file to start afresh.\nversion = %d\n",
                  FORMAT_VERSION);
    if (kept->picture) {
        ini_write_path(file.stream, "picture", kept->picture);
    }
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (kept->chosen.given[id]) {
            ini_write_setting(file.stream, &kept->chosen, id);
        }
    }
    return draft_commit(&file, why);
}

void preferences_free(preferences *kept) {
    free(kept->path);
    free(kept->picture);
    *kept = (preferences){0};
}

void preferences_note(preferences *kept, setting_id id, value chosen) {
    if (REMEMBERED[id]) {
        settings_put(&kept->chosen, id, chosen);
        kept->changed = true;
    }
}

void preferences_note_picture(preferences *kept, const char *path) {
    free(kept->picture);
    kept->picture = path ? os_real_path(path) : NULL;
    kept->changed = true;
}
