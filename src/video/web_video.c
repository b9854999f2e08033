/* The browser plays no video, and takes an animation for a still picture. */
#include "video.h"

#include "common/text.h"
#include "picture/picture.h"

bool video_examine(const char *path, video_facts *facts, problem *why) {
    *facts = (video_facts){0};
    return !same_text(picture_format_of(path), "") ||
           FAIL(why, "cannot open '%s': it is no picture, and a video needs the desktop app", path);
}

/* No file is ever found to be a video, so none is opened or read. */

video *video_open(const char *path, const video_facts *facts, video_request request, problem *why) {
    (void)facts;
    (void)request;
    problem_describe(why, "cannot play '%s': a video needs the desktop app", path);
    return NULL;
}

void video_close(video *self) {
    (void)self;
}

bool video_read(video *self, int64_t number, int32_t bed, ripple_image *frame, problem *why) {
    (void)self;
    (void)number;
    (void)bed;
    (void)frame;
    return FAIL(why, "a video needs the desktop app");
}
