/* Where a render sends its frames. Nothing takes OUT's place until all of it is written. */
#ifndef EXPORT_OUTPUT_H
#define EXPORT_OUTPUT_H

#include "clip.h"
#include "series.h"
#include "sim/world.h"

typedef enum output_kind {
    OUTPUT_RAW,
    OUTPUT_HEIGHTS,
    OUTPUT_PNG,
    OUTPUT_JPEG,
    OUTPUT_OBJ,
    OUTPUT_CSV,
    OUTPUT_PNG_SERIES,
    OUTPUT_JPEG_SERIES,
    OUTPUT_GIF, /* the clips, in clip_format's order */
    OUTPUT_MP4,
    OUTPUT_WEBM,
    OUTPUT_WEBP
} output_kind;

/* From --format, or else from the name's ending. A failure is wrong usage. */
bool output_kind_for(const char *path, stream_format format, output_kind *kind, problem *why);
bool output_needs_pixels(output_kind kind);
/* The others hold only the last. */
bool output_takes_every_frame(output_kind kind);

typedef struct output {
    output_kind kind;
    const char *path; /* the caller's */
    draft file;
    series numbered;
    clip *encoded;
} output;

/* Whether writing this many frames to `path` would write over `file`. */
bool output_would_replace(const char *path, output_kind kind, int32_t frames, const char *file);

/* The plan is for a clip; its format is filled in here. Close it even if this fails. */
bool output_open(output *out, const char *path, output_kind kind, clip_plan plan, problem *why);
/* `frame` is a bitmap, and is ignored by a kind that needs no pixels. */
bool output_add(output *out, const world *sim, const ripple_image *frame, problem *why);
/* As clip_is_ready and clip_finish. Any other kind is ready and finished at once. */
bool output_is_ready(output *out);
job_state output_finish(output *out, problem *why);
/* Gives a finished output its real name. */
bool output_commit(output *out, problem *why);
/* Removes whatever was not finished. A zeroed output is allowed. */
void output_close(output *out);

#endif
