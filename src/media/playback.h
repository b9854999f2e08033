/* Plays the gallery's file under the water, if it is a video or an animation. */
#ifndef MEDIA_PLAYBACK_H
#define MEDIA_PLAYBACK_H

#include "job.h"
#include "video/video.h"

/* A zeroed one is idle. While the reader runs, it owns all but `shown` and the times. */
typedef struct playback {
    job reader;
    char *path;
    bool examined, failed;
    video_facts facts;
    video *reel;
    video_wish wish;
    int32_t skipped; /* frames to pass over, to catch up */
    ripple_image next, shown;
    bool has_next;
    double due; /* seconds */
    problem why;
} playback;

typedef struct app app;

/* Once a frame. Returns when it next has something to do; infinite for never. */
double playback_tend(app *state, double now);
void playback_close(playback *player);

#endif
