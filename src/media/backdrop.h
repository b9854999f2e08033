/* What lies under the water: a picture, a video's first frame, or a bed. Loads on any thread. */
#ifndef MEDIA_BACKDROP_H
#define MEDIA_BACKDROP_H

#include "common/resource.h"
#include "photo/waterline.h"
#include "video/facts.h"

/* A zeroed one is empty. */
typedef struct backdrop {
    resource *file; /* NULL for the bed. A photo's has its bytes, so it outlasts its file */
    int32_t bed;
    bool shows_bed;
    ripple_image pixels; /* opaque */
    resource *memory;    /* which holds them, so that a task can share them */
    extent size;         /* the file's own, even if the pixels are reduced */
    uint64_t photo_id;   /* of its pixels, by which its work is found; 0 unless it `reduces` */
    waterline line;
    video_facts facts;
} backdrop;

/* With `reduces`, a huge photo is kept only large enough for a 4K screen. A failure leaves it
 * empty. */
bool backdrop_load(backdrop *loaded, resource *file, int32_t bed, bool reduces, problem *why);
/* Both make one that the caller frees. The second has pixels of its own. */
backdrop backdrop_share(const backdrop *loaded);
bool backdrop_shrink(const backdrop *loaded, int32_t longest, backdrop *small, problem *why);
void backdrop_free(backdrop *loaded);
/* Leaves `reduced`, which must be empty, as it is unless the picture is huge. */
bool backdrop_reduce(const ripple_image *picture, ripple_image *reduced, problem *why);
/* Whether loading this file over this bed would give the same backdrop. */
bool backdrop_is(const backdrop *loaded, const resource *file, int32_t bed);

#endif
