/* The ffmpeg command that turns a video into upright BGRA frames of one size, rate and light. */
#ifndef VIDEO_DECODER_H
#define VIDEO_DECODER_H

#include "facts.h"
#include "os/system.h"

typedef enum decoder_span {
    SPAN_ONCE,     /* to the file's end */
    SPAN_LOOPED,   /* over and over, for a file that rewinds */
    SPAN_HELD,     /* once, and then the last frame for ever */
    SPAN_ONE_FRAME /* or none, if a seek landed too late for it */
} decoder_span;

/* Frames are numbered at `rate`, on through every round of the video. */
typedef struct decoder_plan {
    extent size; /* which the video covers */
    double rate;
    decoder_span span;
    int64_t round;
    int64_t first; /* the round's first frame */
    int64_t frame; /* for SPAN_ONE_FRAME */
    double seek;   /* for SPAN_ONE_FRAME: seconds into the file, or 0 */
} decoder_plan;

bool decoder_start(program *decoder, const char *path, const video_facts *facts,
                   const decoder_plan *plan, problem *why);

#endif
