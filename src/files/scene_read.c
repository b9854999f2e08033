/* Reads a scene line by line. Sections are only headings; `at` starts the timed part. */
#include "common/assets.h"
#include "common/numbers.h"
#include "common/text.h"
#include "ini_file.h"
#include "os/files.h"
#include "os/paths.h"
#include "scene_file.h"
#include "scene_keys.h"
#include "sim/sources.h"

#include <stdlib.h>
#include <string.h>

static const char *const SECTIONS[] = {"",      "ripple",  "scene", "settings",
                                       "shore", "sources", "events"};
static const char *const PLAIN_KEYS[] = {"version", "picture", "mask", "caption", "at"};

typedef struct reader {
    scene *work;
    const char *path;
    bool has_keys;
    bool timed; /* an `at` line has been read */
    int64_t time;
    int32_t sources;
} reader;

scene scene_empty(void) {
    return (scene){.settings = settings_defaults()};
}

void scene_free(scene *work) {
    free(work->picture);
    free(work->mask);
    free(work->caption);
    timeline_free(&work->events);
    *work = scene_empty();
}

bool scene_holds(setting_id id) {
    return SETTINGS[id].group != GROUP_MACHINE && id != SETTING_FORMAT &&
           id != SETTING_SCREENSAVER && id != SETTING_SCENE;
}

/* Beside the scene unless it is absolute. A scene written on Windows has backslashes. */
static bool take_path(const reader *file, const char *text, char **path, problem *why) {
    const int folder = path_is_absolute(text) ? 0 : (int)(path_name(file->path) - file->path);
    free(*path);
    if (!(*path = text_printed("%.*s%s", folder, file->path, text))) {
        return FAIL_NO_MEMORY(why);
    }
    const bool exists = os_path_kind(*path) != PATH_MISSING;
    for (char *slash = *path + folder; !exists && (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return os_path_kind(*path) == PATH_FILE ||
           FAIL(why, "there is no file '%s'; a path here counts from the scene's own folder",
                *path);
}

static bool take_event(reader *file, const event_key *key, const char *text, problem *why) {
    value typed;
    if (!value_parse(&key->form, text, &typed, why)) {
        return false;
    }
    file->sources = key->kind == EVENT_NO_SOURCES ? 0 : file->sources + (key->kind == EVENT_SOURCE);
    if (file->sources > MAX_SOURCES) {
        return FAIL(why, "this is past the limit of %d sources", MAX_SOURCES);
    }
    const int64_t delay = key->is_timed ? ticks_of(typed.part[form_parts(&key->form) - 1]) : 0;
    return timeline_add(
        &file->work->events,
        (event){.time = file->time + delay, .kind = key->kind, .value = event_value_of(key, typed)},
        why);
}

static bool take_setting(const reader *file, setting_id id, const char *text, problem *why) {
    if (!scene_holds(id)) {
        return FAIL(why, "a scene cannot set this; give --%s on the command line",
                    SETTINGS[id].name);
    }
    if (!file->timed) {
        return settings_parse(&file->work->settings, id, text, why);
    }
    if (SETTINGS[id].group == GROUP_OUTPUT || id == SETTING_SIZE) {
        return FAIL(why, "this cannot change on the way; put it above the first `at` line");
    }
    event change = {.time = file->time, .kind = EVENT_SET, .setting = id};
    return value_parse(&SETTINGS[id].form, text, &change.value, why) &&
           timeline_add(&file->work->events, change, why);
}

static bool unknown_key(const char *name, problem *why) {
    suggestion guess = {.typed = name};
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        suggestion_consider(&guess, SETTINGS[id].name);
    }
    for (const event_key *key = EVENT_KEYS; key->name; key++) {
        suggestion_consider(&guess, key->name);
    }
    for (int32_t i = 0; i < LENGTH_OF(PLAIN_KEYS); i++) {
        suggestion_consider(&guess, PLAIN_KEYS[i]);
    }
    return guess.best ? FAIL(why, "there is no such key; did you mean %s?", guess.best)
                      : FAIL(why, "there is no such key; a scene takes the names in ripple --help, "
                                  "and drop, stroke, point, line and shore");
}

static bool take_key(reader *file, const char *name, const char *text, problem *why) {
    scene *const work = file->work;
    file->has_keys = true;
    if (strcmp(name, "version") == 0) {
        return ini_check_version(text, SCENE_VERSION, why);
    }
    if (strcmp(name, "picture") == 0 || strcmp(name, "mask") == 0) {
        return take_path(file, text, name[0] == 'p' ? &work->picture : &work->mask, why);
    }
    if (strcmp(name, "caption") == 0) {
        free(work->caption);
        return (work->caption = text_printed("%s", text)) || FAIL_NO_MEMORY(why);
    }
    if (strcmp(name, "at") == 0) {
        value seconds;
        file->timed = value_parse(&TIME_FORM, text, &seconds, why);
        file->time = file->timed ? ticks_of(seconds.part[0]) : 0;
        return file->timed;
    }
    for (const event_key *key = EVENT_KEYS; key->name; key++) {
        if (strcmp(name, key->name) == 0) {
            return take_event(file, key, text, why);
        }
    }
    const setting_id id = setting_named(name);
    return id < SETTING_COUNT ? take_setting(file, id, text, why) : unknown_key(name, why);
}

static bool take_entry(void *context, const ini_entry *entry, problem *why) {
    suggestion guess = {.typed = entry->section};
    for (int32_t i = 0; i < LENGTH_OF(SECTIONS); i++) {
        if (strcmp(entry->section, SECTIONS[i]) == 0) {
            return take_key(context, entry->key, entry->text, why) ||
                   FAIL(why, "%s: %s", entry->key, why->text);
        }
        suggestion_consider(&guess, SECTIONS[i]);
    }
    return FAIL(why, "this line is under [%s], which is not a section; did you mean [%s]?",
                entry->section, guess.best ? guess.best : "settings");
}

/* An empty file is more likely a failed copy than a wish for the default scene. */
static bool check_not_empty(const reader *file, problem *why) {
    return file->has_keys ||
           FAIL(why,
                "'%s' is empty: it has no `key = value` line; a scene starts with version = %d",
                file->path, SCENE_VERSION);
}

bool scene_read_bytes(scene *work, const char *path, const uint8_t *bytes, size_t size,
                      problem *why) {
    reader file = {.work = work, .path = path};
    return ini_read_bytes(path, bytes, size, take_entry, &file, why) && check_not_empty(&file, why);
}

bool scene_read_file(scene *work, const char *path, problem *why) {
    reader file = {.work = work, .path = path};
    return ini_read_file(path, take_entry, &file, why) && check_not_empty(&file, why);
}

bool scene_read_built_in(scene *work, built_in_scene which, problem *why) {
    char name[VALUE_TEXT_BYTES] = "";
    text_append(name, sizeof name, "scenes/%s" SCENE_ENDING,
                SETTINGS[SETTING_SCENE].form.words[which]);
    const asset file = asset_named(name);
    return scene_read_bytes(work, name, file.bytes, file.size, why);
}
