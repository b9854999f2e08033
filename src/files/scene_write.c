/* Writes a scene so that reading it gives the same settings and events. */
#include "common/text.h"
#include "enclosed.h"
#include "ini_file.h"
#include "migrations.h"
#include "os/files.h"
#include "os/paths.h"
#include "scene_file.h"
#include "scene_keys.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_MASK_MEGABYTES = 1024,
    LARGEST_ENCLOSED_MEGABYTES = 8
};

static bool write_path(FILE *stream, const char *key, const char *target, const char *scene_path,
                       problem *why) {
    if (!target || is_enclosed(target)) {
        return ini_write_text(stream, key, target);
    }
    char *relative = path_relative(target, scene_path);
    if (!relative) { /* its folder has gone; name it in full, and save the rest */
        char *const here = path_is_absolute(target) ? NULL : os_real_path(".");
        relative = text_printed("%s%s%s", here ? here : "", here ? "/" : "", target);
        free(here);
    }
    const bool written = ini_write_text(stream, key, relative);
    free(relative);
    return written || FAIL(why, "a scene cannot name '%s'; rename it", target);
}

/* Writes it with the first key that can hold all of its numbers. */
static bool write_event(FILE *stream, const event *item, const char *path, problem *why) {
    if (item->kind == EVENT_SET) {
        const setting *const row = &SETTINGS[item->setting];
        ini_write_value(stream, row->name, &row->form, item->value);
    }
    for (const event_key *key = EVENT_KEYS; key->name; key++) {
        if (key->kind != item->kind || key->is_path != (item->path != NULL)) {
            continue;
        }
        if (key->is_path) {
            return write_path(stream, key->name, item->path, path, why);
        }
        value typed = {{0}};
        for (int32_t i = 0; i < MAX_PARTS; i++) {
            if (key->parts[i]) {
                typed.part[key->parts[i] - 1] = item->value.part[i];
            }
        }
        if (same_value(event_value_of(key, typed), item->value)) {
            ini_write_value(stream, key->name, &key->form, typed);
            break;
        }
    }
    return true;
}

/* `time` is that of the last `at` line. */
static bool write_events(FILE *stream, const char *section, const timeline *events, int64_t time,
                         const char *path, problem *why) {
    bool done = true;
    if (events->count > 0) {
        (void)fprintf(stream, "\n[%s]\n", section);
    }
    for (size_t i = 0; done && i < events->count; i++) {
        const event *const item = &events->events[i];
        if (item->time != time) {
            time = item->time;
            /* Eleven digits tell any two ticks apart. */
            (void)fprintf(stream, "at = %.11g\n", (double)time / TICKS_PER_SECOND);
        }
        done = write_event(stream, item, path, why);
    }
    return done;
}

bool scene_write(const document *work, FILE *stream, const char *path, problem *why) {
    (void)fprintf(stream, "[ripple]\nversion = %d\n", SCENE_VERSION);
    ini_write_text(stream, "title", work->title);
    ini_write_text(stream, "summary", work->summary);
    ini_write_text(stream, "caption", work->caption);
    if (work->window.width > 0) {
        (void)fprintf(stream, "window = %dx%d\n", work->window.width, work->window.height);
    }
    if (!write_path(stream, "picture", work->picture, path, why) ||
        !write_path(stream, "mask", work->mask, path, why) ||
        !write_path(stream, "depth", work->depth, path, why)) {
        return false;
    }
    (void)fputs("\n[settings]\n", stream);
    ini_write_settings(stream, &work->settings, IN_SCENE);
    return write_events(stream, "shore", &work->shore, 0, path, why) &&
           write_events(stream, "apparatus", &work->apparatus, 0, path, why) &&
           write_events(stream, "events", &work->script, -1, path, why);
}

bool scene_write_file(const document *work, const char *path, problem *why) {
    draft file;
    const bool done = draft_open(&file, path, why) && scene_write(work, file.stream, path, why) &&
                      (ftell(file.stream) <= (long)LARGEST_INI_MEGABYTES << 20 ||
                       FAIL(why, "'%s' would be past the limit of %d MB; clear some of the shore",
                            path, LARGEST_INI_MEGABYTES)) &&
                      draft_commit(&file, why);
    draft_discard(&file);
    return done;
}

char *scene_path_with(const char *path, const char *ending) {
    return text_printed("%.*s%s", (int)(strlen(path) - strlen(SCENE_ENDING)), path, ending);
}

/* Gives a saved scene a mask of its own, so that a later change to the mask's file leaves the scene
 * alone. If it needs a copy, `*name` is pointed at the enclosed bytes or at a new file's path. */
static bool copy_mask(char **name, const char *path, const char *suffix, bool may_enclose,
                      problem *why) {
    const char *const mask = *name;
    if (!mask || is_enclosed(mask) || os_path_kind(mask) != PATH_FILE) {
        return true;
    }
    char *const stem = scene_path_with(path, suffix);
    const char *const ending = strrchr(path_name(mask), '.');
    uint8_t *bytes = NULL;
    size_t size = 0;
    bool done = file_read(mask, LARGEST_MASK_MEGABYTES, &bytes, &size, why);
    if (done && may_enclose && size <= (size_t)LARGEST_ENCLOSED_MEGABYTES << 20) {
        done = (*name = enclose(bytes, size)) || FAIL_NO_MEMORY(why);
    } else if (done && strncmp(mask, stem, strlen(stem)) != 0) {
        done = (*name = file_reserve(stem, ending ? ending : "", why)) &&
               file_write(*name, bytes, size, why);
    }
    free(bytes);
    free(stem);
    return done;
}

static void adopt_or_remove_copy(char **named, char *copy, bool is_saved) {
    if (copy && copy != *named) {
        (void)(is_saved || is_enclosed(copy) || os_remove(copy));
        text_replace(named, is_saved ? copy : *named);
        free(copy);
    }
}

bool scene_save(document *work, const char *path, problem *why) {
    document saved = *work; /* shares all but the copies of its masks */
    const bool done = copy_mask(&saved.mask, path, "-mask", !work->picture, why) &&
                      copy_mask(&saved.depth, path, "-depth", !work->picture, why) &&
                      scene_write_file(&saved, path, why);
    adopt_or_remove_copy(&work->mask, saved.mask, done);
    adopt_or_remove_copy(&work->depth, saved.depth, done);
    return done;
}
