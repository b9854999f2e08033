/* Framing a photo by hand: the waterline, the crop, and the close-up in which land is marked. */
#ifndef EDIT_FRAMING_H
#define EDIT_FRAMING_H

#include "sim/world.h"

/* What the open page and the tool offer over the picture. A zeroed one offers nothing. */
typedef struct framing {
    bool shows_whole;   /* in a close-up, so that no part is out of reach */
    bool shows_line;    /* to be dragged */
    double crop_aspect; /* of a crop to be dragged, or 0 */
    extent water_shape; /* of the whole picture while it is shown for export, or 0 */
} framing;

/* Points are fractions of the view. Each function that takes a timeline adds its events to it. */
void framing_update(framing *self, framing wanted, const world *sim, timeline *events);

/* The crop that is offered, as the view shows it. */
crop framing_crop(const framing *self, const world *sim);
void framing_drag_line(const world *sim, point to, timeline *events);
void framing_drag_crop(const framing *self, const world *sim, point from, point to,
                       timeline *events);

/* These two do nothing outside a close-up, or on the Export page. The point `about` stays where it
 * is. */
void framing_zoom(const world *sim, point about, double notches, timeline *events);
void framing_pan(const world *sim, point drag, timeline *events);

#endif
