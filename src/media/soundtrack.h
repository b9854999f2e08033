/* The sound of a scene that seeks, as a recording does: which part of which video is heard when. */
#ifndef MEDIA_SOUNDTRACK_H
#define MEDIA_SOUNDTRACK_H

#include "files/document.h"
#include "video/facts.h"

enum {
    MOST_SOUND_PIECES = 48 /* so that ffmpeg's command line is short enough for Windows */
};

/* Times are in seconds. */
typedef struct sound_piece {
    const char *path; /* the document's */
    int32_t track;
    double begins, seconds; /* in the clip */
    double from, round;     /* the part of the video, which repeats if the piece is longer */
} sound_piece;

/* In order, with silence between them. */
typedef struct soundtrack {
    sound_piece pieces[MOST_SOUND_PIECES];
    int32_t count;
} soundtrack;

bool events_seek(const timeline *events);
/* For a clip between two times, in ticks. It examines each video, which takes a moment. False if
 * the last pieces had to be left out. */
bool soundtrack_plan(soundtrack *self, const document *work, int64_t start, int64_t end);

#endif
