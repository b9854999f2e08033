/* The ffmpeg command that turns a video into upright BGRA frames of one size and rate, in SDR. */
#ifndef VIDEO_DECODER_H
#define VIDEO_DECODER_H

#include "facts.h"
#include "os/system.h"

typedef enum decoder_span {
    SPAN_ONCE,     /* to the file's end */
    SPAN_LOOPED,   /* over and over, for a file that ffmpeg can loop */
    SPAN_HELD,     /* once, and then the last frame for ever */
    SPAN_ONE_FRAME /* or none, if a seek landed too late for it */
} decoder_span;

/* A pass is one play from start to end. Frames are numbered at `rate`, on through every pass. */
typedef struct decoder_plan {
    extent size; /* which the video covers */
    double rate; /* frames a second */
    decoder_span span;
    int64_t pass;  /* from 0 */
    int64_t first; /* the pass's first frame */
    int64_t frame; /* for SPAN_ONE_FRAME */
    double seek;   /* for SPAN_ONE_FRAME: seconds into the file, or 0 */
} decoder_plan;

/* The frames come through the program's pipe, with no padding. */
bool decoder_start(program *decoder, const char *path, const video_facts *facts,
                   const decoder_plan *plan, problem *why);

#endif
