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
typedef struct survey {
    container kind;
    double packets, stated_packets; /* of the picture; 0 if the file states none */
    const char *warnings;
} survey;

bool damage_check(const char *path, const survey *found, problem *why);

#endif
