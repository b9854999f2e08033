/* Stands in for the disk, the decoders, libzip, SDL and the threads, none of which the tag has. */
#include "common/assets.h"
#include "common/text.h"
#include "common/web_pixels.h"
#include "files/store.h"
#include "os/files.h"
#include "page.h"
#include "picture/decode.h"
#include "video/video.h"
#include "view/pond/workers.h"

#include <SDL_stdinc.h>
#include <string.h>

/* These have the signatures of what they stand in for. */
/* NOLINTBEGIN(readability-non-const-parameter,misc-unused-parameters) */
#pragma clang diagnostic ignored "-Wunused-parameter"

bool picture_decode_bytes(const uint8_t *bytes, size_t size, const char *name,
                          ripple_image *picture, problem *why) {
    extent measured;
    *picture = (ripple_image){0};
    if (!page_measure(bytes, size, name, &measured) || !bitmap_resize(picture, measured, why)) {
        return FAIL_NO_MEMORY(why);
    }
    page_copy_pixels(picture->pixels);
    swap_red_and_blue(picture, picture);
    return true;
}

resource *resource_read(resource *file, problem *why) {
    if (is_video_link(file->path)) {
        problem_describe(why, "the tag cannot play the video '%s'; export a clip of it instead",
                         path_name(file->path));
        return NULL;
    }
    return file->bytes ? resource_share(file) : page_file(file->path, false);
}

/* It lasts until the next is asked for. One that the page lacks is empty, and so is not decoded. */
asset asset_named(const char *name) {
    static resource *held;
    resource_replace(&held, page_file(name, true));
    return held ? (asset){held->bytes, held->size} : (asset){0};
}

bool container_read(const char *name, const uint8_t *bytes, size_t size, members *list,
                    problem *why) {
    page_members(list);
    return members_find(list, SCENE_MEMBER) ||
           FAIL(why, "'%s' is a zip archive with no " SCENE_MEMBER ", and so no scene", name);
}

/* Every path is an address, which only fetching can find wanting. */
path_kind os_path_kind(const char *path) {
    return PATH_FILE;
}

bool os_is_separator(char letter) {
    return letter == '/';
}

char *os_user_folder(user_folder which) {
    return NULL;
}

char *os_real_path(const char *path) {
    return NULL;
}

uint64_t content_id(const uint8_t *bytes, size_t size) {
    return 0;
}

/* A link is kept as it is, for resource_read to refuse. */
bool is_video_link(const char *text) {
    return strncmp(text, "video/", strlen("video/")) == 0 && strchr(text + strlen("video/"), '/');
}

char *video_link_follow(const char *link, const char *scene_path) {
    return text_copy(link);
}

const char *store_plain_name(const char *path) {
    return path;
}

bool video_examine(const char *path, video_facts *facts, problem *why) {
    return true;
}

video *video_open(const char *path, const video_facts *facts, video_request request, problem *why) {
    return NULL;
}

bool video_read(video *self, int64_t number, int32_t bed, ripple_image *frame, problem *why) {
    return false;
}

void video_close(video *self) {}

/* So a scene in UTF-16 is refused, with the advice to save it as UTF-8. */
SDL_iconv_t SDL_iconv_open(const char *tocode, const char *fromcode) {
    return (SDL_iconv_t)-1; /* NOLINT(performance-no-int-to-ptr) */
}

workers *workers_create(int32_t count) {
    return NULL;
}

void workers_destroy(workers *threads) {}

int32_t workers_count(const workers *threads) {
    return 1;
}

void workers_run(void *host, int32_t count, ripple_task *task, void *frame) {
    task(frame, 0);
}

/* NOLINTEND(readability-non-const-parameter,misc-unused-parameters) */
