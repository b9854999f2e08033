/* What lies under the water: a picture, a video's first frame, or a bed. Loads on any thread. */
#ifndef MEDIA_BACKDROP_H
#define MEDIA_BACKDROP_H

#include "photo/waterline.h"
#include "sim/shore.h"
#include "video/facts.h"

/* A zeroed one is empty. */
typedef struct backdrop {
    char *path; /* NULL for the bed */
    int32_t bed;
    bool shows_bed;
    ripple_image pixels; /* opaque */
    extent size;         /* the file's own, even if the pixels are reduced */
    waterline line;
    video_facts facts;
} backdrop;

/* With `reduces`, a huge photo is kept only large enough for a 4K screen. A failure leaves it
 * empty. */
bool backdrop_load(backdrop *loaded, const char *path, int32_t bed, bool reduces, problem *why);
void backdrop_free(backdrop *loaded);
/* Whether loading this path over this bed would give the same backdrop. */
bool backdrop_is(const backdrop *loaded, const char *path, int32_t bed);

/* From any picture, which may be enclosed. For EVENT_MASK black is shore, and white or transparent
 * is water. For EVENT_DEPTH each grey is kept as it is. */
bool mask_load(const char *path, event_kind kind, mask *loaded, problem *why);

#endif
