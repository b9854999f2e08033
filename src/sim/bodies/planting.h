/* Where the user has put the lilies. It is part of the document, and outlasts the bodies. */
#ifndef SIM_BODIES_PLANTING_H
#define SIM_BODIES_PLANTING_H

#include "sim/world.h"

/* Takes an event for which event_plants is true. */
void planting_apply(world *sim, const event *due);
/* Adds the events that bring back the world's planting, after an EVENT_REPLANT. */
void planting_note(const world *sim, timeline *events);
/* Adds the events that plant each pad and flower where it is now, or where a hand is taking it. */
void planting_note_as_they_lie(const world *sim, timeline *events);

#endif
