/* Whether a video file is whole. ffprobe succeeds on most that are not, and ffmpeg plays on. */
#ifndef VIDEO_DAMAGE_H
#define VIDEO_DAMAGE_H

#include "common/problem.h"

#include <stdint.h>

/* What ffprobe found when it read every packet. */
typedef struct packet_scan {
    const char *container; /* ffmpeg's name for it */
    bool lacks_packets;    /* the header states more of the picture's than were read */
    int64_t packets;       /* of the picture */
    const char *warnings;
} packet_scan;

bool damage_check(const char *path, const packet_scan *scan, problem *why);

#endif
