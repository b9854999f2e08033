/* Writes a scene so that reading it gives the same settings and events. */
#include "ini_file.h"
#include "os/paths.h"
#include "scene_file.h"
#include "scene_keys.h"

#include <stdlib.h>

static bool write_path(FILE *stream, const char *key, const char *target, const char *scene_path,
                       problem *why) {
    if (!target) {
        return true;
    }
    char *const relative = path_relative(target, scene_path);
    const bool written = relative && ini_write_path(stream, key, relative);
    free(relative);
    return written ||
           FAIL(why, "a scene cannot name '%s'; check that it is there, or rename it", target);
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

static void write_event(FILE *stream, const event *happening) {
    if (happening->kind == EVENT_SET) {
        settings changed = {0};
        settings_put(&changed, happening->setting, happening->value);
        ini_write_setting(stream, &changed, happening->setting);
        return;
    }
    const event_key *key = EVENT_KEYS;
    while (key->name && !(key->kind == happening->kind && write_with_key(stream, key, happening))) {
        key++;
    }
}

bool scene_write(const scene *work, FILE *stream, const char *path, problem *why) {
    (void)fprintf(stream, "[ripple]\nversion = %d\n", SCENE_VERSION);
    if (work->caption) {
        ini_write_path(stream, "caption", work->caption);
    }
    if (!write_path(stream, "picture", work->picture, path, why) ||
        !write_path(stream, "mask", work->mask, path, why)) {
        return false;
    }
    (void)fputs("\n[settings]\n", stream);
    for (setting_id id = 0; id < SETTING_COUNT; id++) {
        if (work->settings.given[id] && scene_holds(id)) {
            ini_write_setting(stream, &work->settings, id);
        }
    }
    (void)fputs("\n[events]\n", stream);
    int64_t time = -1;
    for (size_t i = 0; i < work->events.count; i++) {
        const event *const happening = &work->events.events[i];
        if (happening->time != time) {
            time = happening->time;
            /* Eleven digits tell any two ticks apart. */
            (void)fprintf(stream, "at = %.11g\n", (double)time / TICKS_PER_SECOND);
        }
        write_event(stream, happening);
    }
    return true;
}
