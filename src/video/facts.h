/* What a moving picture is, before any of it is decoded. */
#ifndef VIDEO_FACTS_H
#define VIDEO_FACTS_H

#include "common/bitmap.h"

typedef enum video_kind {
    VIDEO_NONE, /* a still picture, or nothing we know */
    VIDEO_STREAM,
    VIDEO_ANIMATION, /* GIF or APNG */
    VIDEO_WEBP
} video_kind;

typedef enum sound_kind {
    SOUND_NONE,
    SOUND_AAC,
    SOUND_OPUS,
    SOUND_OTHER,
    SOUND_UNREADABLE /* there are tracks, but ffmpeg decodes none */
} sound_kind;

/* The first track that ffmpeg decodes. */
typedef struct sound_facts {
    sound_kind kind;
    int32_t track; /* among the sound tracks, from 0 */
    int32_t channels;
    double seconds; /* from the file's start to the track's end; 0 if unknown */
} sound_facts;

typedef enum video_light {
    LIGHT_STANDARD,
    LIGHT_HLG,
    LIGHT_PQ
} video_light;

typedef enum video_alpha {
    ALPHA_AS_DECODED,
    ALPHA_BESIDE_VP8, /* in a second stream, which only libvpx reads */
    ALPHA_BESIDE_VP9
} video_alpha;

typedef struct video_facts {
    video_kind kind;
    extent size;    /* upright, with square pixels */
    double rate;    /* frames a second */
    double seconds; /* from the file's start to the picture's end */
    /* Seconds by which the picture starts after the sound, if ffmpeg's times leave them out. */
    double hidden_delay;
    bool rewinds; /* ffmpeg itself can repeat it, every `seconds` */
    sound_facts sound;
    bool untagged_hd; /* players take its colours to be BT.709 */
    bool untagged_primaries;
    bool interlaced;
    video_light light;
    video_alpha alpha;
} video_facts;

/* A failure means that it is neither a picture nor a video that plays; the kind is then VIDEO_NONE.
 */
bool video_examine(const char *path, video_facts *facts, problem *why);

#endif
