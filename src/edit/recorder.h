/* A recording keeps events, not pixels: it is the document, the water's motion at that moment, and
 * all that happens afterwards. */
#ifndef EDIT_RECORDER_H
#define EDIT_RECORDER_H

#include "media/player.h"
#include "media/task.h"

/* A zeroed one is idle. */
typedef struct recorder {
    bool is_recording;
    bool has_take; /* until it has been saved */
    document take;
    int32_t files; /* that its events name */
    int64_t began; /* ticks on the viewer's clock */

    /* A copy in the autosave folder, against a crash. */
    bool is_copying;
    char *copy_path; /* only the disk's queue touches it */
    int64_t copied_at;
} recorder;

/* Makes a description of this player start as its water and video are now, in place of its script.
 */
bool recorder_hold_moment(document *work, const player *playing, problem *why);

bool recorder_start(recorder *self, player *playing, problem *why);
/* Takes in what has just happened. Returns false once the take is as long as it may be. */
bool recorder_note(recorder *self, const timeline *happened, int64_t time, task_queue *disk);
/* For the disk's queue, once the recording has stopped. Saves the take among the user's videos, and
 * the caller frees the path. On failure that is NULL, and `is_safe` says whether the take is safe
 * in the autosave folder. */
char *recorder_save(recorder *self, bool *is_safe, problem *why);
/* The disk's queue must hold none of its work. */
void recorder_close(recorder *self);

#endif
