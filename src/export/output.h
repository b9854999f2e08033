/* Where a render sends its frames. Nothing takes OUT's place until all of it is written. */
#ifndef EXPORT_OUTPUT_H
#define EXPORT_OUTPUT_H

#include "clip.h"
#include "series.h"

/* From --format or from the name's ending, which may not both say. A failure is wrong usage. */
bool output_kind_for(const char *path, stream_format format, output_kind *kind, problem *why);
/* Whether the window should offer it, in this browser or with this installation. */
bool output_is_offered(output_kind kind);
bool output_needs_pixels(output_kind kind);

typedef struct output {
    output_kind kind;
    const char *path; /* the caller's */
    bool is_series;
    draft file;
    series numbered;
    clip *encoded; /* NULL for any other kind */
} output;

/* Not opened yet. */
output output_of(const char *path, output_kind kind);
/* Whether writing this many frames would write over `file`. */
bool output_would_replace(const output *out, int32_t frames, const char *file);
/* Fails if it would write over a picture, a video or a page that Ripple did not write. */
bool output_check_overwrite(const output *out, int32_t frames, problem *why);
/* The others hold only the last. */
bool output_takes_every_frame(const output *out);

/* The plan is for a clip. Close it even if this fails. */
bool output_open(output *out, const clip_plan *plan, problem *why);
/* `frame` is a bitmap, and is ignored by a kind that needs no pixels. A page has page_write. */
bool output_add(output *out, const world *sim, const ripple_image *frame, problem *why);
/* Gives a finished output its real name. */
bool output_commit(output *out, problem *why);
/* Removes whatever was not finished. A zeroed output is allowed. */
void output_close(output *out);

#endif
