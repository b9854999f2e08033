/* Writes a scene so that reading it gives the same settings and events. */
#include "common/text.h"
#include "ini_file.h"
#include "os/files.h"
#include "os/paths.h"
#include "scene_file.h"
#include "scene_keys.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGEST_MASK_MEGABYTES = 1024
};

static bool write_path(FILE *stream, const char *key, const char *target, const char *scene_path,
                       problem *why) {
    if (!target) {
        return true;
    }
    char *relative = path_relative(target, scene_path);
    if (!relative) { /* its folder has gone, which must not cost the rest of the work */
        char *const here = path_is_absolute(target) ? NULL : os_real_path(".");
        relative = text_printed("%s%s%s", here ? here : "", here ? "/" : "", target);
        free(here);
    }
    const bool written = relative && ini_write_path(stream, key, relative);
    free(relative);
    return written || FAIL(why, "a scene cannot name '%s'; rename it", target);
}

static bool write_with_key(FILE *stream, const event_key *key, const event *happening) {
    value typed = {{0}};
    for (int32_t i = 0; i < MAX_PARTS; i++) {
        if (key->parts[i]) {
            typed.part[key->parts[i] - 1] = happening->value.part[i];
        }
    }
    if (!same_value(event_value_of(key, typed), happening->value)) {
        return false;
    }
    char text[VALUE_TEXT_BYTES];
    value_print(&key->form, typed, text);
    (void)fprintf(stream, "%s = %s\n", key->name, text);
    return true;
}

static bool write_event(FILE *stream, const event *happening, const char *path, problem *why) {
    if (happening->kind == EVENT_SET) {
        settings changed = {0};
        settings_put(&changed, happening->setting, happening->value);
        ini_write_setting(stream, &changed, happening->setting);
        return true;
    }
    for (const event_key *key = EVENT_KEYS; key->name; key++) {
        if (key->kind != happening->kind || key->is_path != (happening->path != NULL)) {
            continue;
        }
        if (key->is_path) {
            return write_path(stream, key->name, happening->path, path, why);
        }
        if (write_with_key(stream, key, happening)) {
            break;
        }
    }
    return true;
}

/* `time` is that of the last `at` line. */
static bool write_events(FILE *stream, const char *section, const timeline *events, int64_t time,
                         const char *path, problem *why) {
    bool done = !events->is_incomplete || FAIL_NO_MEMORY(why);
    if (events->count > 0) {
        (void)fprintf(stream, "\n[%s]\n", section);
    }
    for (size_t i = 0; done && i < events->count; i++) {
        const event *const happening = &events->events[i];
        if (happening->time != time) {
            time = happening->time;
            /* Eleven digits tell any two ticks apart. */
            (void)fprintf(stream, "at = %.11g\n", (double)time / TICKS_PER_SECOND);
        }
        done = write_event(stream, happening, path, why);
    }
    return done;
}

static void write_words(FILE *stream, const char *key, const char *words) {
    if (words) {
        ini_write_path(stream, key, words);
    }
}

bool scene_write(const document *work, FILE *stream, const char *path, problem *why) {
    (void)fprintf(stream, "[ripple]\nversion = %d\n", SCENE_VERSION);
    write_words(stream, "title", work->title);
    write_words(stream, "summary", work->summary);
    write_words(stream, "caption", work->caption);
    if (work->window.width > 0) {
        (void)fprintf(stream, "window = %dx%d\n", work->window.width, work->window.height);
    }
    if (!write_path(stream, "picture", work->picture, path, why) ||
        !write_path(stream, "mask", work->mask, path, why)) {
        return false;
    }
    (void)fputs("\n[settings]\n", stream);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (work->settings.given[id] && setting_is(id, IN_SCENE)) {
            ini_write_setting(stream, &work->settings, id);
        }
    }
    return write_events(stream, "shore", &work->shore, 0, path, why) &&
           write_events(stream, "sources", &work->sources, 0, path, why) &&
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

/* Under a name of its own, so that an old scene never meets a new mask. NULL on failure. */
static char *copy_mask(const char *mask, const char *stem, problem *why) {
    const char *const ending = strrchr(path_name(mask), '.');
    uint8_t *bytes = NULL;
    size_t size = 0;
    char *copy = file_read(mask, LARGEST_MASK_MEGABYTES, &bytes, &size, why)
                     ? file_reserve(stem, ending ? ending : "", why)
                     : NULL;
    if (copy && !file_write(copy, bytes, size, why)) {
        (void)os_remove(copy);
        free(copy);
        copy = NULL;
    }
    free(bytes);
    return copy;
}

bool scene_save(document *work, const char *path, problem *why) {
    char *const stem = scene_path_with(path, "-mask");
    if (!stem) {
        return FAIL_NO_MEMORY(why);
    }
    char *const mask = work->mask;
    const bool copies =
        mask && os_path_kind(mask) == PATH_FILE && strncmp(mask, stem, strlen(stem)) != 0;
    const bool done =
        (!copies || (work->mask = copy_mask(mask, stem, why))) && scene_write_file(work, path, why);
    if (copies && !done) {
        (void)(work->mask && os_remove(work->mask));
        free(work->mask);
        work->mask = mask;
    } else if (copies) {
        free(mask);
    }
    free(stem);
    return done;
}
