/* A video or an animation, as an endless run of opaque frames of any size and rate. */
#ifndef VIDEO_VIDEO_H
#define VIDEO_VIDEO_H

#include "facts.h"
#include "settings/settings.h"

typedef struct video video;

typedef struct video_request {
    extent size; /* which the video covers */
    double rate;
    bool repeats; /* or else its last frame stays */
} video_request;

/* NULL on failure. */
video *video_open(const char *path, const video_facts *facts, video_request request, problem *why);
void video_close(video *self);
/* Makes an empty or owned bitmap the frame of this number, from 0. Past the end, it is left as it
 * was. The bed shows through what is transparent. It seeks to go back, or far ahead. */
bool video_read(video *self, int64_t number, int32_t bed, ripple_image *frame, problem *why);

#endif
