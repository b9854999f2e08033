/* A video or an animation, as an endless run of opaque frames of any size and rate. */
#ifndef VIDEO_VIDEO_H
#define VIDEO_VIDEO_H

#include "facts.h"
#include "settings/settings.h"

typedef struct video video;

typedef struct video_wish {
    extent size; /* which the video covers */
    double rate;
    bed_kind bed; /* shows through what is transparent */
    bool repeats; /* or else its last frame stays */
} video_wish;

/* NULL on failure. */
video *video_open(const char *path, const video_facts *facts, video_wish wish, problem *why);
void video_close(video *movie);
/* Makes an empty or owned bitmap the next frame. Past the end, it is left as it was. */
bool video_read(video *movie, ripple_image *frame, problem *why);

/* A picture, or else a video's first frame. The facts say which. */
bool video_or_picture_load(const char *path, bed_kind bed, ripple_image *picture,
                           video_facts *facts, problem *why);

#endif
