/* Plays a player's file under the water in real time, if it is a video or an animation. */
#ifndef MEDIA_PLAYBACK_H
#define MEDIA_PLAYBACK_H

#include "player.h"
#include "task.h"
#include "video/video.h"

/* A zeroed one is idle. While the reader runs, it owns all but `loads` and `due`. */
typedef struct playback {
    task_queue reader;
    int64_t loads; /* the player's, when this began */
    char *path;
    video_facts facts;
    video *movie;
    video_request request;
    int32_t bed;
    int32_t skipped; /* frames to pass over, to catch up */
    int64_t frames_read;
    ripple_image next;
    bool has_next, must_reopen, failed;
    double due; /* seconds */
} playback;

/* Gives the player each frame as it falls due, and lowers `deadline` to when the next one does.
 * It fails once, and then leaves that file alone. */
bool playback_update(playback *self, player *playing, double now, double *deadline, problem *why);
void playback_close(playback *self);

#endif
