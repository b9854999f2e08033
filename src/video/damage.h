/* Whether a video file is whole. ffprobe succeeds on most that are not, and ffmpeg plays on. */
#ifndef VIDEO_DAMAGE_H
#define VIDEO_DAMAGE_H

#include "common/problem.h"

#include <stdbool.h>

/* The containers that must be told apart. */
typedef enum container {
    CONTAINER_OTHER,
    CONTAINER_TRANSPORT, /* MPEG-TS */
    CONTAINER_PROGRAM,   /* MPEG-PS */
    CONTAINER_OGG,
    CONTAINER_ASF,
    CONTAINER_Y4M
} container;

/* What ffprobe found when it read every packet. */
typedef struct packet_scan {
    container kind;
    double packets, stated_packets; /* of the picture: read, and stated by the header (or 0) */
    const char *warnings;
} packet_scan;

bool damage_check(const char *path, const packet_scan *scan, problem *why);

#endif
