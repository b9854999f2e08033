/* H.264's levels bound a frame's size and its rate, and a player refuses what is past its own. */
#ifndef VIDEO_LEVELS_H
#define VIDEO_LEVELS_H

#include "common/bitmap.h"

typedef enum h264_level {
    LEVEL_4_2, /* which any phone plays */
    LEVEL_5_2  /* the highest that most players and decoding chips take */
} h264_level;

enum {
    LARGEST_FRAMES_RATE = 30 /* a second; at this rate only a level's frame size limits a clip */
};

bool level_allows(h264_level level, extent size, double fps);
/* The size itself if it is allowed, or else the largest of its shape that is. */
extent level_shrink(h264_level level, extent size, double fps);

#endif
