/* A video's rate and length as its frames' own times show them, for a file whose header misleads.
 */
#ifndef VIDEO_FRAME_TIMING_H
#define VIDEO_FRAME_TIMING_H

#include <stdbool.h>

typedef struct frame_timing {
    double rate;    /* frames a second, while the picture moves */
    double seconds; /* from the first frame's start to the last one's end */
} frame_timing;

/* Reads the whole file, but decodes nothing. False if it has no two frames with times. */
bool frame_timing_measure(const char *path, frame_timing *found);

#endif
