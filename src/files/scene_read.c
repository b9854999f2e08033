/* Reads a scene line by line. Sections are only headings; `at` starts the timed part. */
#include "common/assets.h"
#include "common/memory.h"
#include "common/numbers.h"
#include "common/text.h"
#include "container.h"
#include "ini_file.h"
#include "migrations.h"
#include "os/files.h"
#include "os/paths.h"
#include "scene_file.h"
#include "scene_keys.h"
#include "sim/tank/apparatus.h"
#include "sim/tank/caption.h"
#include "store.h"

#include <stdlib.h>
#include <string.h>

static const char *const SECTIONS[] = {"",        "ripple",    "scene",  "settings", "shore",
                                       "sources", "apparatus", "lilies", "events"};

typedef enum plain_key {
    KEY_TITLE,
    KEY_SUMMARY,
    KEY_CAPTION,
    KEY_MOOD,
    KEY_WINDOW,
    KEY_AT
} plain_key;

/* In the order of plain_key. The migrations read the last. */
static const char *const PLAIN_KEYS[] = {"title",  "summary", "caption", "mood",
                                         "window", "at",      "version"};

typedef struct reader {
    document *work;
    const char *path;
    const settings *preferred; /* as for migrate_scene */
    problem *missing;          /* receives a missing picture or mask; if NULL, that is a failure */
    members inside;            /* empty unless it is a container */
    bool is_built_in;          /* and so are the files that it names */
    migration old;
    bool has_keys;
    bool timed; /* an `at` line has been read */
    int64_t time;
    apparatus placed; /* so far, so that the line that exceeds a limit is named */
} reader;

bool is_scene_path(const char *path) {
    return text_ends_with(path, SCENE_ENDING);
}

/* Beside the scene unless it is absolute. A scene written on Windows has backslashes. */
static char *resolved(const char *text, const char *scene_path) {
    char *path = path_resolve(text, scene_path);
    if (os_path_kind(path) != PATH_MISSING) {
        return path;
    }
    size_t folder_length = strlen(path) - strlen(text);
    if (text[0] == '~' && os_is_separator(text[1])) {
        free(path);
        path = path_expand_home(text);
        folder_length = 0;
    }
    for (char *slash = path + folder_length; (slash = strchr(slash, '\\'));) {
        *slash = '/';
    }
    return path;
}

/* A container names only its own members and links to videos, so that a stranger's scene cannot
 * reach the user's files. */
static resource *find_inside(const reader *file, event_kind kind, const char *text, problem *why) {
    resource *found = resource_share(members_find(&file->inside, text));
    if (found || kind != EVENT_PICTURE || !is_video_link(text)) {
        problem_describe(why, "the scene has no member '%.80s'; fetch or save it again", text);
        return found;
    }
    char *const path = video_link_follow(text, file->path);
    if (path) {
        found = resource_at(path);
    } else {
        text_replace(&file->work->lost_video, text);
        problem_describe(why,
                         "the video '%s' has moved; put it beside the scene, or open the scene in "
                         "a window, which asks for it",
                         path_name(text));
    }
    free(path);
    return found;
}

static resource *find_on_disk(const reader *file, const ini_entry *entry, problem *why) {
    char *const path = resolved(entry->text, file->path);
    resource *const found = os_path_kind(path) == PATH_FILE ? resource_at(path) : NULL;
    problem_describe(
        why, "there is no file '%s'; %s", path,
        entry->ends_at_comment
            ? "a # or ; after a space starts a comment, so put a name that has one in quotes"
            : "a path here counts from the scene's own folder");
    free(path);
    return found;
}

static resource *find_built_in(const char *name) {
    const asset file = asset_named(name);
    return resource_of_bytes(name, memcpy(allocate(file.size), file.bytes, file.size), file.size);
}

static bool read_file(const reader *file, event_kind kind, const ini_entry *entry, problem *why) {
    document *const work = file->work;
    resource *found =
        kind == EVENT_MASK || kind == EVENT_DEPTH ? migrate_enclosed(entry->text) : NULL;
    if (file->is_built_in) {
        found = find_built_in(entry->text);
    } else if (!found) {
        found = file->inside.count > 0 ? find_inside(file, kind, entry->text, why)
                                       : find_on_disk(file, entry, why);
    }
    const bool is_there = found != NULL;
    if (file->time > 0 || kind == EVENT_RIPPLES) {
        timeline_add(&work->script, (event){file->time, kind, .file = found});
        resource_free(found);
        return is_there;
    }
    if (kind == EVENT_PICTURE && found &&
        found->bytes) { /* so that kept work is listed by its scene */
        char *const name = text_printed("%s, %s", path_name(file->path), found->path);
        resource_replace(&found, resource_renamed(found, name));
        free(name);
    }
    resource_replace(document_start_file(work, kind), found);
    if (!is_there && file->missing) {
        problem_describe(file->missing, "'%s' has gone, so your work is shown without it",
                         store_plain_name(entry->text));
    }
    return is_there || file->missing;
}

/* Dabs, apparatus and lilies count as the starting state until the first other event. */
static timeline *place_for(document *work, const event *item) {
    if (item->time > 0 || work->script.count > 0) {
        return &work->script;
    }
    if (event_is_dab(item->kind)) {
        return &work->shore;
    }
    if (event_plants(item->kind)) {
        return &work->lilies;
    }
    return event_is_piece(item->kind) ? &work->apparatus : &work->script;
}

static bool read_event(reader *file, const event_key *key, const char *text, problem *why) {
    value typed;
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
    return guess.best
               ? FAIL(why, "there is no such key; did you mean %s?", guess.best)
               : FAIL(why, "there is no such key; a scene takes the names in "
                           "ripple --help=all, and drop, stroke, point, line, wall and shore");
}

static bool read_caption(const reader *file, const char *text, problem *why) {
    char *const words = ini_words_of(text);
    const size_t bytes = strlen(words);
    if (file->timed) {
        timeline_add(&file->work->script, (event){file->time, EVENT_CAPTION, .text = words});
    } else {
        text_replace(&file->work->caption, words);
    }
    free(words);
    return bytes < CAPTION_BYTES ||
           FAIL(why, "it has %zu bytes, and the limit is %d; shorten it", bytes, CAPTION_BYTES - 1);
}

/* Reads the keys that describe the scene itself. */
static bool read_plain_key(reader *file, plain_key key, const char *text, problem *why) {
    document *const work = file->work;
    char **const texts[] = {&work->title, &work->summary, &work->caption};
    if (key == KEY_CAPTION && !migration_is_needed(&file->old)) {
        return read_caption(file, text, why);
    }
    if (key <= KEY_CAPTION) {
        text_replace(texts[key], text);
        return true;
    }
    value typed;
    if (!value_parse(key == KEY_WINDOW ? &SETTINGS[SETTING_SIZE].form : &TIME_FORM, text, &typed,
                     why)) {
        return false;
    }
    if (key == KEY_MOOD) {
        work->mood = typed.part[0];
    } else if (key == KEY_WINDOW) {
        work->window = (extent){(int32_t)typed.part[0], (int32_t)typed.part[1]};
    } else {
        file->timed = true;
        file->time = file->old.time = ticks_of(typed.part[0]);
        file->old.script = &work->script;
    }
    return key != KEY_WINDOW || !file->timed || cannot_be_timed(why);
}

static bool read_key(reader *file, const ini_entry *entry, problem *why) {
    const char *const name = entry->key;
    if (is_migration_key(name)) {
        return migration_read(&file->old, name, entry->text, why);
    }
    for (plain_key key = 0; key <= KEY_AT; key++) {
        if (strcmp(name, PLAIN_KEYS[key]) == 0) {
            return read_plain_key(file, key, entry->text, why);
        }
    }
    for (const event_key *key = EVENT_KEYS; key->name; key++) {
        if (strcmp(name, key->name) == 0) {
            return key->is_path ? read_file(file, key->kind, entry, why)
                                : read_event(file, key, entry->text, why);
        }
    }
    const setting_id id = setting_named(name);
    return id < SETTING_COUNT ? read_setting(file, id, entry->text, why) : unknown_key(name, why);
}

static bool read_entry(void *context, const ini_entry *entry, problem *why) {
    reader *const file = context;
    suggestion guess = {.typed = entry->section};
    file->has_keys = true;
    for (int32_t i = 0; i < LENGTH_OF(SECTIONS); i++) {
        if (strcmp(entry->section, SECTIONS[i]) == 0) {
            return read_key(file, entry, why) || FAIL(why, "%s: %s", entry->key, why->text);
        }
        suggestion_consider(&guess, SECTIONS[i]);
    }
    return FAIL(why, "this line is under [%s], which is not a section; did you mean [%s]?",
                entry->section, guess.best ? guess.best : "settings");
}

static bool read_text(reader *file, const uint8_t *bytes, size_t size, problem *why) {
    if (is_container(bytes, size)) {
        if (!container_read(file->path, bytes, size, &file->inside, why)) {
            return false;
        }
        const resource *const text = members_find(&file->inside, SCENE_MEMBER);
        bytes = text->bytes;
        size = text->size;
    }
    return ini_read_bytes(file->path, bytes, size, (ini_handler){read_entry, .context = file}, why);
}

static bool read_scene(reader file, const uint8_t *bytes, size_t size, problem *why) {
    file.old.newest = SCENE_VERSION;
    const bool done = read_text(&file, bytes, size, why);
    members_free(&file.inside);
    if (!done) {
        return false;
    }
    migrate_scene(&file.old, file.work, file.preferred);
    settings_apply_conditions(&file.work->settings);
    /* An empty file is more likely a failed copy than a request for the default scene. */
    return file.has_keys ||
           FAIL(why,
                "'%s' is empty: it has no `key = value` line; a scene starts with version = %d",
                file.path, SCENE_VERSION);
}

static bool read_scene_file(reader file, problem *why) {
    uint8_t mark[CONTAINER_MARK_BYTES];
    FILE *const stream = os_path_kind(file.path) == PATH_FILE ? file_open(file.path, why) : NULL;
    const bool is_packed = stream && is_container(mark, fread(mark, 1, sizeof mark, stream));
    if (stream) {
        (void)fclose(stream);
    }
    uint8_t *bytes = NULL;
    size_t size = 0;
    const bool done =
        file_read(file.path, is_packed ? LARGEST_CONTAINER_MEGABYTES : LARGEST_INI_MEGABYTES,
                  &bytes, &size, why) &&
        read_scene(file, bytes, size, why);
    free(bytes);
    return done;
}

bool scene_read_bytes(document *work, const char *path, const uint8_t *bytes, size_t size,
                      problem *why) {
    return read_scene((reader){work, .path = path}, bytes, size, why);
}

bool scene_read_file(document *work, const char *path, problem *why) {
    return read_scene_file((reader){work, .path = path}, why);
}

bool scene_read_autosave(document *work, const char *path, const settings *preferred,
                         problem *missing, problem *why) {
    missing->text[0] = '\0';
    return read_scene_file((reader){work, path, preferred, .missing = missing}, why);
}

bool scene_read_built_in(document *work, int32_t which, problem *why) {
    char name[VALUE_TEXT_BYTES] = "";
    text_append(name, sizeof name, "scenes/%s" SCENE_ENDING,
                SETTINGS[SETTING_SCENE].form.words[which]);
    const asset file = asset_named(name);
    return read_scene((reader){work, name, .is_built_in = true}, file.bytes, file.size, why);
}
