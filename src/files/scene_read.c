/* Reads a scene line by line. Sections are only headings; `at` starts the timed part. */
#include "common/assets.h"
#include "common/numbers.h"
#include "common/text.h"
#include "enclosed.h"
#include "ini_file.h"
#include "migrations.h"
#include "os/files.h"
#include "os/paths.h"
#include "scene_file.h"
#include "scene_keys.h"
#include "sim/tank/apparatus.h"

#include <stdlib.h>
#include <string.h>

static const char *const SECTIONS[] = {"",      "ripple",  "scene",     "settings",
                                       "shore", "sources", "apparatus", "events"};
static const char *const PLAIN_KEYS[] = {"version", "title",  "summary", "caption",
                                         "mood",    "window", "at"};

typedef struct reader {
    document *work;
    const char *path;
    problem *missing; /* receives a missing picture or mask; if NULL, that is a failure */
    migration old;
    bool has_keys;
    bool ends_at_comment; /* this line's value, as in an ini_entry */
    bool timed;           /* an `at` line has been read */
    int64_t time;
    apparatus placed; /* so far, so that the line that exceeds a limit is named */
} reader;

bool is_scene_path(const char *path) {
    return text_ends_with(path, SCENE_ENDING);
}

/* Beside the scene unless it is absolute. A scene written on Windows has backslashes. */
static bool read_path(const reader *file, const char *text, char **path, problem *why) {
    free(*path);
    if (!(*path = path_resolve(text, file->path))) {
        return FAIL_NO_MEMORY(why);
    }
    size_t folder = strlen(*path) - strlen(text);
    const bool exists = os_path_kind(*path) != PATH_MISSING;
    if (!exists && text[0] == '~' && os_is_separator(text[1])) {
        free(*path);
        folder = 0;
        if (!(*path = path_expand_home(text))) {
            return FAIL_NO_MEMORY(why);
        }
    }
    for (char *slash = *path + folder; !exists && (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return os_path_kind(*path) == PATH_FILE ||
           FAIL(
               why, "there is no file '%s'; %s", *path,
               file->ends_at_comment
                   ? "a # or ; after a space starts a comment, so put a name that has one in quotes"
                   : "a path here counts from the scene's own folder");
}

/* Dabs and apparatus count as the starting state until the first other event. */
static timeline *place_for(document *work, const event *item) {
    if (item->time > 0 || work->script.count > 0) {
        return &work->script;
    }
    if (event_is_dab(item->kind)) {
        return &work->shore;
    }
    return event_is_piece(item->kind) ? &work->apparatus : &work->script;
}

static bool read_name(const reader *file, event_kind kind, const char *text, char **path,
                      problem *why) {
    if ((kind == EVENT_MASK || kind == EVENT_DEPTH) && is_enclosed(text)) {
        text_replace(path, text);
        return true;
    }
    return read_path(file, text, path, why);
}

static bool read_file(const reader *file, event_kind kind, const char *text, problem *why) {
    document *const work = file->work;
    if (file->time == 0 && kind != EVENT_RIPPLES) {
        char **const grey = kind == EVENT_MASK ? &work->mask : &work->depth;
        char **const path = kind == EVENT_PICTURE ? &work->picture : grey;
        const bool found = read_name(file, kind, text, path, why);
        if (found || !file->missing || !*path) {
            return found;
        }
        problem_describe(file->missing, "'%s' has gone, so your work is shown without it",
                         path_name(*path));
        text_replace(path, NULL);
        return true;
    }
    event change = {.time = file->time, .kind = kind};
    const bool done = read_name(file, kind, text, &change.path, why);
    if (done) {
        timeline_add(&work->script, change);
    }
    free(change.path);
    return done;
}

static bool read_event(reader *file, const event_key *key, const char *text, problem *why) {
    value typed;
    if (key->is_path) {
        return read_file(file, key->kind, text, why);
    }
    if (!value_parse(&key->form, text, &typed, why)) {
        return false;
    }
    const int64_t delay = key->is_timed ? ticks_of(typed.part[form_parts(&key->form) - 1]) : 0;
    const event item = {
        .time = file->time + delay, .kind = key->kind, .value = event_value_of(key, typed)};
    if (!apparatus_apply(&file->placed, &item, why)) {
        return false;
    }
    timeline_add(place_for(file->work, &item), item);
    return true;
}

static bool cannot_be_timed(problem *why) {
    return FAIL(why, "this cannot change on the way; put it above the first `at` line");
}

static bool read_setting(const reader *file, setting_id id, const char *text, problem *why) {
    if (!setting_is(id, IN_SCENE)) {
        return FAIL(why, "a scene cannot set this; give --%s on the command line",
                    SETTINGS[id].name);
    }
    if (!file->timed) {
        return settings_parse(&file->work->settings, id, text, why);
    }
    if (!setting_is(id, TIMED)) {
        return cannot_be_timed(why);
    }
    event change = {.time = file->time, .kind = EVENT_SET, .setting = id};
    if (!value_parse(&SETTINGS[id].form, text, &change.value, why)) {
        return false;
    }
    timeline_add(&file->work->script, change);
    return true;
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
                                  "and drop, stroke, point, line, wall and shore");
}

static bool read_window(const reader *file, const char *text, problem *why) {
    value size;
    if (file->timed) {
        return cannot_be_timed(why);
    }
    if (!value_parse(&SETTINGS[SETTING_SIZE].form, text, &size, why)) {
        return false;
    }
    file->work->window = (extent){(int32_t)size.part[0], (int32_t)size.part[1]};
    return true;
}

static bool read_key(reader *file, const char *name, const char *text, problem *why) {
    document *const work = file->work;
    file->has_keys = true;
    if (strcmp(name, "version") == 0) {
        return migration_read_version(&file->old, text, SCENE_VERSION, why);
    }
    if (strcmp(name, "caption") == 0) {
        text_replace(&work->caption, text);
        return true;
    }
    if (strcmp(name, "title") == 0 || strcmp(name, "summary") == 0) {
        text_replace(name[0] == 't' ? &work->title : &work->summary, text);
        return true;
    }
    if (strcmp(name, "mood") == 0) {
        value seconds;
        const bool taken = value_parse(&TIME_FORM, text, &seconds, why);
        work->mood = seconds.part[0];
        return taken;
    }
    if (strcmp(name, "window") == 0) {
        return read_window(file, text, why);
    }
    if (strcmp(name, "at") == 0) {
        value seconds;
        file->timed = value_parse(&TIME_FORM, text, &seconds, why);
        file->time = file->timed ? ticks_of(seconds.part[0]) : 0;
        return file->timed;
    }
    for (const event_key *key = EVENT_KEYS; key->name; key++) {
        if (strcmp(name, key->name) == 0) {
            return read_event(file, key, text, why);
        }
    }
    if (is_retired_key(name)) {
        return file->timed
                   ? migration_read_timed_key(&file->old, text, file->time, &work->script, why)
                   : migration_read_key(&file->old, text, why);
    }
    const setting_id id = setting_named(name);
    return id < SETTING_COUNT ? read_setting(file, id, text, why) : unknown_key(name, why);
}

static bool read_entry(reader *file, const ini_entry *entry, problem *why) {
    suggestion guess = {.typed = entry->section};
    file->ends_at_comment = entry->ends_at_comment;
    for (int32_t i = 0; i < LENGTH_OF(SECTIONS); i++) {
        if (strcmp(entry->section, SECTIONS[i]) == 0) {
            return read_key(file, entry->key, entry->text, why) ||
                   FAIL(why, "%s: %s", entry->key, why->text);
        }
        suggestion_consider(&guess, SECTIONS[i]);
    }
    return FAIL(why, "this line is under [%s], which is not a section; did you mean [%s]?",
                entry->section, guess.best ? guess.best : "settings");
}

/* Closes the text. `preferred` is as for migrate_scene. */
static bool read_scene(document *work, ini_file *text, const settings *preferred, problem *missing,
                       problem *why) {
    reader file = {.work = work, .path = text->name, .missing = missing};
    bool done = true;
    for (ini_entry entry; done && ini_next(text, &entry);) {
        done = (ini_check_entry(&entry, why) && read_entry(&file, &entry, why)) ||
               ini_fail_at_line(text, why);
    }
    ini_close(text);
    /* An empty file is more likely a failed copy than a request for the default scene. */
    if (done && !file.has_keys) {
        return FAIL(why,
                    "'%s' is empty: it has no `key = value` line; a scene starts with version = %d",
                    file.path, SCENE_VERSION);
    }
    if (done) {
        migrate_scene(&file.old, work, preferred);
    }
    settings_apply_conditions(&work->settings);
    return done;
}

bool scene_read_bytes(document *work, const char *path, const uint8_t *bytes, size_t size,
                      problem *why) {
    ini_file text;
    return ini_open_bytes(&text, path, bytes, size, why) &&
           read_scene(work, &text, NULL, NULL, why);
}

bool scene_read_file(document *work, const char *path, problem *why) {
    ini_file text;
    return ini_open(&text, path, why) && read_scene(work, &text, NULL, NULL, why);
}

bool scene_read_autosave(document *work, const char *path, const settings *preferred,
                         problem *missing, problem *why) {
    ini_file text;
    missing->text[0] = '\0';
    return ini_open(&text, path, why) && read_scene(work, &text, preferred, missing, why);
}

bool scene_read_built_in(document *work, int32_t which, problem *why) {
    char name[VALUE_TEXT_BYTES] = "";
    text_append(name, sizeof name, "scenes/%s" SCENE_ENDING,
                SETTINGS[SETTING_SCENE].form.words[which]);
    const asset file = asset_named(name);
    return scene_read_bytes(work, name, file.bytes, file.size, why);
}
