/* What tiles show: the built-in scenes' titles, and the pictures of scenes, kept work and the
 * choices for a new photo. */
#ifndef UI_GALLERY_H
#define UI_GALLERY_H

#include "board.h"
#include "edit/earlier_work.h"
#include "previews.h"
#include "thumbnails.h"

typedef struct scene_card {
    char title[READING_BYTES];
    panel_page job;
    settings settings;
} scene_card;

/* A zeroed one is closed. */
typedef struct gallery {
    scene_card *cards; /* one for each value of --scene */
    int32_t count;
    thumbnails thumbnails;
    previews choices;
} gallery;

/* Close it even if this fails. */
bool gallery_open(gallery *self, problem *why);
void gallery_close(gallery *self);

/* Once a frame: gives the tiles that are in sight their pictures, as far as those are ready.
 * Returns whether the next frame will bring others. `now` is in seconds. */
bool gallery_illustrate(gallery *self, board *tiles, const player *playing,
                        const earlier_work *earlier, double now);

#endif
