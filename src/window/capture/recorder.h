/* A recording keeps events, not pixels: it is the document, the water's motion at that moment, and
 * all that happens afterwards. */
#ifndef WINDOW_CAPTURE_RECORDER_H
#define WINDOW_CAPTURE_RECORDER_H

#include "media/job.h"
#include "media/player.h"
#include "sim/ripples.h"

/* A zeroed one is idle. */
typedef struct recorder {
    bool is_recording;
    bool has_take; /* until it has been saved */
    document take;
    ripples motion; /* empty if the water was still */
    int64_t began;  /* ticks on the viewer's clock */

    /* A copy in the autosave folder, against a crash. While the writer runs, it owns the copy. */
    job writer;
    document copy;
    char *copy_path;
    int64_t copied_at;
} recorder;

bool recorder_start(recorder *self, player *playing, problem *why);
/* Takes in what has just happened. Returns false once the take is as long as it may be. */
bool recorder_note(recorder *self, const timeline *happened, int64_t time);
/* Ends the take, and saves it among the user's videos. The caller frees the path. On failure it is
 * NULL, and the take is in the autosave folder, or else still here for another try. */
char *recorder_finish(recorder *self, problem *why);
void recorder_close(recorder *self);

#endif
