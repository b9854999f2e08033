/* The pictures that were opened together. It runs while one of them is under the water. */
#ifndef MEDIA_SLIDESHOW_H
#define MEDIA_SLIDESHOW_H

#include "load.h"
#include "player.h"

/* A zeroed one is empty. */
typedef struct slideshow {
    names paths;
    int32_t index;   /* of the picture last asked for */
    double turns_at; /* seconds; 0 until the picture has been seen */
} slideshow;

/* Takes over the paths of a load that has arrived. */
void slideshow_adopt(slideshow *self, load *arrived);
/* Fills in a request for the next or the previous picture. False if there is no slideshow.
 * `pending` is the load that is under way, or NULL. */
bool slideshow_turn(slideshow *self, const load *pending, const player *playing, int32_t direction,
                    load *request);
/* When it is time for the next picture; infinite for never. */
double slideshow_due(slideshow *self, const player *playing, double now);

#endif
