/* Writes a scene so that reading it gives the same settings and events. */
#include "ini_file.h"
#include "migrations.h"
#include "scene_file.h"
#include "scene_keys.h"

#include <stdlib.h>
#include <string.h>

static bool write_path(text_buffer *out, const char *key, const resource *file, problem *why) {
    return ini_write_text(out, key, resource_path(file)) ||
           FAIL(why, "a scene cannot name '%s'; rename it", file->path);
}

/* Writes it with the first key that can hold all of its numbers. */
static bool write_event(text_buffer *out, const event *item, problem *why) {
    if (item->kind == EVENT_SET) {
        const setting *const row = &SETTINGS[item->setting];
        ini_write_value(out, row->name, &row->form, item->value);
    }
    ini_write_words(out, "caption", item->text);
    for (const event_key *key = EVENT_KEYS; key->name; key++) {
        if (key->kind != item->kind || key->is_path != (item->file != NULL)) {
            continue;
        }
        if (key->is_path) {
            return write_path(out, key->name, item->file, why);
        }
        value typed = {{0}};
        for (int32_t i = 0; i < MAX_PARTS; i++) {
            if (key->parts[i]) {
                typed.part[key->parts[i] - 1] = item->value.part[i];
            }
        }
        if (same_value(event_value_of(key, typed), item->value)) {
            ini_write_value(out, key->name, &key->form, typed);
            break;
        }
    }
    return true;
}

/* `time` is that of the last `at` line. */
static bool write_events(text_buffer *out, const char *section, const timeline *events,
                         int64_t time, problem *why) {
    bool done = true;
    if (events->count > 0) {
        text_print(out, "\n[%s]\n", section);
    }
    for (size_t i = 0; done && i < events->count; i++) {
        const event *const item = &events->events[i];
        if (item->time != time) {
            time = item->time;
            /* Eleven digits tell any two ticks apart. */
            text_print(out, "at = %.11g\n", (double)time / TICKS_PER_SECOND);
        }
        done = write_event(out, item, why);
    }
    return done;
}

static bool write_scene(const document *work, text_buffer *out, problem *why) {
    text_print(out, "[ripple]\nversion = %d\n", SCENE_VERSION);
    ini_write_text(out, "title", work->title);
    ini_write_text(out, "summary", work->summary);
    ini_write_words(out, "caption", work->caption);
    if (work->window.width > 0) {
        text_print(out, "window = %dx%d\n", work->window.width, work->window.height);
    }
    if (!write_path(out, "picture", work->picture, why) ||
        !write_path(out, "mask", work->mask, why) || !write_path(out, "depth", work->depth, why) ||
        !write_path(out, "brushed", work->brushed, why)) {
        return false;
    }
    text_print(out, "\n[settings]\n");
    ini_write_settings(out, &work->settings, IN_SCENE);
    return write_events(out, "shore", &work->shore, 0, why) &&
           write_events(out, "apparatus", &work->apparatus, 0, why) &&
           write_events(out, "lilies", &work->lilies, 0, why) &&
           write_events(out, "events", &work->script, -1, why);
}

resource *scene_text(const document *work, const char *name, problem *why) {
    text_buffer out = {0};
    if (write_scene(work, &out, why) &&
        (out.length <= (size_t)LARGEST_INI_MEGABYTES << 20 ||
         FAIL(why, "the scene's events are past the limit of %d MB", LARGEST_INI_MEGABYTES))) {
        return resource_of_bytes(name, (uint8_t *)out.text, out.length);
    }
    free(out.text);
    return NULL;
}

char *scene_path_with(const char *path, const char *ending) {
    return text_printed("%.*s%s", (int)(strlen(path) - strlen(SCENE_ENDING)), path, ending);
}
