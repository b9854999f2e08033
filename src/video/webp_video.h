/* Animated WebP, through libwebp. */
#ifndef VIDEO_WEBP_VIDEO_H
#define VIDEO_WEBP_VIDEO_H

#include "common/bitmap.h"

typedef struct webp_video webp_video;

typedef struct webp_summary {
    extent size;
    uint32_t frames; /* 0 unless the file is an animation that plays */
    double seconds;
} webp_summary;

webp_summary webp_video_summary(const char *path);

/* NULL on failure. */
webp_video *webp_video_open(const char *path, problem *why);
void webp_video_close(webp_video *self);
/* The frame that shows at a time in the endless loop, with straight alpha. Its pixels are borrowed
 * until the next call. */
bool webp_video_frame(webp_video *self, double seconds, ripple_image *frame, problem *why);

#endif
