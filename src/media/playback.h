/* Plays a player's file under the water in real time, if it is a video or an animation. */
#ifndef MEDIA_PLAYBACK_H
#define MEDIA_PLAYBACK_H

#include "player.h"
#include "task.h"
#include "video/video.h"

/* A zeroed one is idle. While the reader runs, it owns all but `cues`. */
typedef struct playback {
    task_queue reader;
    int64_t cues; /* the player's loads and seeks, when this began */
    char *path;
    video_facts facts;
    video *movie;
    video_request request;
    int32_t bed;
    ripple_image next;
    int64_t number; /* of that frame */
    bool has_next, must_reopen, failed;
} playback;

/* Gives the player each frame as the video's clock reaches it, and lowers `deadline` to when the
 * next is due. If the frames come late, that clock is put back for them, unless it `keeps_time`, as
 * a recording needs: then frames are left out. It fails once, and then leaves that file alone. */
bool playback_update(playback *self, player *playing, bool keeps_time, double now, double *deadline,
                     problem *why);
void playback_close(playback *self);

#endif
