/* A stored file is named ID-NAME. A link's path is the text of the file ripple/videos/ID. */
#include "store.h"

#include "common/text.h"
#include "os/files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static const char LINK[] = "video/";
static const char DIGITS[] = "0123456789abcdef";

enum {
    ID_DIGITS = 16,
    ID_AT = sizeof LINK - 1,
    LONGEST_NAME = 100 /* bytes */
};

uint64_t content_id(const uint8_t *bytes, size_t size) {
    const uint64_t id = (uint64_t)crc32_z(0, bytes, size) << 32 | adler32_z(1, bytes, size);
    return id ? id : 1;
}

const char *store_plain_name(const char *path) {
    const char *const name = path_name(path);
    const bool has_id = strspn(name, DIGITS) == ID_DIGITS && name[ID_DIGITS] == '-';
    return has_id ? name + ID_DIGITS + 1 : name;
}

/* The prefix, and then the file's name in a form that any system and any INI line can hold. */
static char *safe_name(const char *prefix, const char *path) {
    const char *const name = store_plain_name(path);
    char *const safe = text_printed("%s%s", prefix, strlen(name) > LONGEST_NAME ? "file" : name);
    for (char *at = safe + strlen(prefix); *at; at++) {
        *at = (char)((uint8_t)*at < ' ' || strchr("\"\\:*?<>|", *at) ? '_' : *at);
    }
    return safe;
}

char *store_put(const char *folder, const resource *file, problem *why) {
    char id[ID_DIGITS + sizeof "-"] = "";
    text_append(id, sizeof id, "%016" PRIx64 "-", content_id(file->bytes, file->size));
    names stored = {0};
    char *name = NULL;
    (void)os_list_folder(folder, &stored);
    for (int32_t i = 0; i < stored.count && !name; i++) {
        const char *const each = path_name(stored.items[i]);
        name = strncmp(each, id, strlen(id)) == 0 ? text_copy(each) : NULL;
    }
    names_free(&stored);
    if (!name) {
        name = safe_name(id, file->path);
        char *const path = text_printed("%s/%s", folder, name);
        folders_make_for(path);
        if (!file_write(path, file->bytes, file->size, why)) {
            text_replace(&name, NULL);
        }
        free(path);
    }
    return name;
}

bool is_video_link(const char *text) {
    return strncmp(text, LINK, ID_AT) == 0 && strspn(text + ID_AT, DIGITS) == ID_DIGITS &&
           text[ID_AT + ID_DIGITS] == '/' && !strpbrk(text + ID_AT + ID_DIGITS + 1, "/\\:");
}

/* NULL if the user has no home. */
static char *record_of(const char *link) {
    char rest[sizeof "ripple/videos/" + ID_DIGITS] = "";
    text_append(rest, sizeof rest, "ripple/videos/%s", link + ID_AT);
    return path_in(FOLDER_PREFERENCES, rest);
}

bool video_link_update(const char *link, const char *path, problem *why) {
    char *const record = record_of(link);
    if (record) {
        folders_make_for(record);
    }
    const bool done = (record || FAIL(why, "there is no home folder; set HOME")) &&
                      file_write(record, (const uint8_t *)path, strlen(path), why);
    free(record);
    return done;
}

char *video_link_to(const char *path) {
    char *const real = os_real_path(path);
    const char *const whole = real ? real : path;
    char *const prefix =
        text_printed("%s%016" PRIx64 "/", LINK, content_id((const uint8_t *)whole, strlen(whole)));
    char *const link = safe_name(prefix, path);
    /* Without the record, the video is still found beside the scene, or asked for. */
    video_link_update(link, whole, &(problem){""});
    free(prefix);
    free(real);
    return link;
}

bool video_link_names(const char *link, const char *path) {
    char *const name = safe_name("", path);
    const bool same = same_text(name, path_name(link));
    free(name);
    return same;
}

char *video_link_follow(const char *link, const char *scene_path) {
    char *const record = record_of(link);
    uint8_t *text = NULL;
    size_t size = 0;
    const bool is_known = record && file_read(record, 1, &text, &size, &(problem){""});
    char *path = is_known ? text_printed("%.*s", (int)size, (const char *)text) : NULL;
    if (!path || os_path_kind(path) != PATH_FILE) {
        char *const folder = path_resolve(".", scene_path);
        names beside = {0};
        text_replace(&path, NULL);
        (void)os_list_folder(folder, &beside);
        for (int32_t i = 0; i < beside.count && !path; i++) {
            path = video_link_names(link, beside.items[i]) ? text_copy(beside.items[i]) : NULL;
        }
        names_free(&beside);
        free(folder);
    }
    free(text);
    free(record);
    return path;
}
