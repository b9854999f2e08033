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

typedef struct video_facts {
    video_kind kind;
    extent size;    /* upright, with square pixels */
    double rate;    /* frames a second */
    double seconds; /* from the file's start to the picture's end */
    /* Seconds by which the picture starts after the sound, where ffmpeg's times omit that. */
    double hidden_delay;
    bool ffmpeg_can_loop; /* its own loop would last exactly `seconds` */
    sound_facts sound;
    bool untagged_hd; /* HD with no colour matrix named, which players take to be BT.709 */
    bool untagged_primaries;
    uint32_t wide_primaries; /* the CICP code of P3 or BT.2020 in an SDR video, or 0 */
    bool interlaced;
    /* ffmpeg's names, as static strings. */
    const char *hdr_transfer;  /* of the PQ or HLG curve; NULL for SDR */
    const char *alpha_decoder; /* of the decoder needed to read its alpha; NULL if any will do */
} video_facts;

/* A still picture gives VIDEO_NONE. So does a failure: the file is neither a picture nor a video
 * that plays. */
bool video_examine(const char *path, video_facts *facts, problem *why);

#endif
