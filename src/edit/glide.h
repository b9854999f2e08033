/* The camera's glide between the views. The world is in 3D for all of it. */
#ifndef EDIT_GLIDE_H
#define EDIT_GLIDE_H

#include "sim/world.h"

/* A zeroed one is not running. */
typedef struct glide {
    bool is_on;
    view_mode goal;
    double overhead; /* as last set; if anything else sets it, the glide is over */
} glide;

bool glide_is_on(const glide *self, const world *sim);
/* The view that shows, or that is on its way. */
view_mode glide_mode(const glide *self, const world *sim);
/* Each adds the events that it makes. */
/* Sets out for the other view, or turns back. */
void glide_switch(glide *self, const world *sim, timeline *events);
void glide_move(glide *self, const world *sim, double seconds, timeline *events);

#endif
