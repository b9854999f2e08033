/* A video's pace as its frames' own times show it, for a file whose header misleads. */
#ifndef VIDEO_CADENCE_H
#define VIDEO_CADENCE_H

#include <stdbool.h>

typedef struct cadence {
    double rate;    /* frames a second, while the picture moves */
    double seconds; /* from the first frame's start to the last one's end */
} cadence;

/* Reads the whole file, but decodes nothing. False if it has no two frames with times. */
bool cadence_measure(const char *path, cadence *found);

#endif
