/* Lowers the 3D view's resolution when the window cannot hold its frame rate, and raises it again
 * when it can. */
#ifndef PRESENT_GOVERNOR_H
#define PRESENT_GOVERNOR_H

#include "common/bitmap.h"

enum {
    GOVERNOR_FRAMES = 7 /* it decides by the median of this many, so one stall changes nothing */
};

/* A zeroed governor is at full resolution. */
typedef struct governor {
    int32_t notches_down;
    bool rose; /* at its last change */
    double recent[GOVERNOR_FRAMES];
    int32_t count;
    /* These count rounds of GOVERNOR_FRAMES. */
    int32_t easy_rounds;        /* in a row, with time to spare */
    int32_t rounds_before_rise; /* it grows each time that a rise has to be taken back */
} governor;

/* Takes the seconds that a frame took to draw and show, on a display of this many hertz. */
void governor_note(governor *pace, double seconds, double refresh_rate);
extent governor_size(const governor *pace, extent full);

#endif
