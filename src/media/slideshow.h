/* The pictures that were opened together. It runs while one of them is under the water. */
#ifndef MEDIA_SLIDESHOW_H
#define MEDIA_SLIDESHOW_H

#include "loader.h"
#include "player.h"

/* A zeroed one is empty. */
typedef struct slideshow {
    names paths;
    int32_t index;   /* of the picture last asked for */
    double shown_at; /* seconds */
} slideshow;

/* Takes over the paths of a load that has arrived. */
void slideshow_take(slideshow *self, load *arrived, double now);
/* Asks for the next or the previous picture. False if there is no slideshow. */
bool slideshow_turn(slideshow *self, loader *files, const player *playing, int32_t direction);
/* Turns by itself when it is time. Returns when it next will; infinite for never. */
double slideshow_update(slideshow *self, loader *files, const player *playing, double now);

#endif
