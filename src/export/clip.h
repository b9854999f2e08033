/* GIF, MP4, WebM and WebP clips, encoded by ffmpeg or the browser while the next frame is drawn. */
#ifndef EXPORT_CLIP_H
#define EXPORT_CLIP_H

#include "job.h"
#include "media/soundtrack.h"
#include "writers.h"

typedef struct clip_plan {
    output_kind format;
    extent size;
    double fps;
    int32_t frames;
    bool loops;
    const char *sound_path; /* a video whose sound goes with the frames; ignored if it has none */
    sound_facts sound;
    double video_seconds;     /* of one round of that video */
    bool fits_sound;          /* cut, padded or repeated to the clip's length; or else left whole */
    const soundtrack *pieces; /* in the place of that sound, or NULL */
} clip_plan;

typedef struct clip clip;

/* Whether to offer the user this kind of clip. */
bool clip_is_offered(output_kind kind);

/* The draft stays the caller's, to commit once the clip is finished. NULL on failure. */
clip *clip_open(draft *file, const clip_plan *plan, problem *why);
/* Waits a moment for the encoder to take the last frame. Only then may another be added. */
bool clip_is_ready(clip *self);
bool clip_add(clip *self, const ripple_image *frame, problem *why);
/* To be called again while it is running. Each call waits a moment for the encoder. */
job_state clip_finish(clip *self, problem *why);
/* Ends the encoder if it still runs. NULL is allowed. */
void clip_close(clip *self);

#endif
