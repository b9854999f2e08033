/* Animated WebP, through libwebp. */
#ifndef VIDEO_WEBP_VIDEO_H
#define VIDEO_WEBP_VIDEO_H

#include "facts.h"

typedef struct webp_video webp_video;

/* Leaves the facts alone unless the file is an animation. */
void webp_video_examine(const char *path, video_facts *facts);

/* NULL on failure. */
webp_video *webp_video_open(const char *path, problem *why);
void webp_video_close(webp_video *movie);
/* The frame, with straight alpha, that shows at a time of its loop. It lasts until the next call.
 */
bool webp_video_frame(webp_video *movie, double seconds, ripple_image *frame, problem *why);

#endif
