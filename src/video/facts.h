/* What a moving picture is, before any of it is decoded. */
#ifndef VIDEO_FACTS_H
#define VIDEO_FACTS_H

#include "common/bitmap.h"

typedef enum video_kind {
    VIDEO_NONE, /* a still picture, or nothing we know */
    VIDEO_STREAM,
    VIDEO_GIF,
    VIDEO_WEBP
} video_kind;

typedef enum sound_kind {
    SOUND_NONE,
    SOUND_AAC,
    SOUND_OPUS,
    SOUND_OTHER
} sound_kind;

typedef struct video_facts {
    video_kind kind;
    extent size; /* upright, with square pixels */
    double rate; /* frames a second */
    double seconds;
    sound_kind sound;
    bool untagged_hd; /* players take its colours to be BT.709 */
} video_facts;

/* A failure means that it is neither a picture nor a video that plays; the kind is then VIDEO_NONE.
 */
bool video_examine(const char *path, video_facts *facts, problem *why);

#endif
