/* Placing and moving the tank's apparatus. Each function adds the events that it makes, and
 * takes places on the stage. */
#ifndef EDIT_ARRANGING_H
#define EDIT_ARRANGING_H

#include "knobs.h"

/* Takes hold of the piece that is there, or else makes one with the tool. */
tool_use arranging_press(const toolbox *tools, tool kind, const world *sim, point at,
                         timeline *events);
void arranging_drag(tool_use *use, const world *sim, point at, timeline *events);
/* A click selects a piece, or gives a new one its usual length. Returns a notice, or NULL. */
const char *arranging_release(toolbox *tools, const tool_use *use, const world *sim,
                              timeline *events);
/* Whether this tool would take hold of a piece there. */
bool arranging_can_hold(const toolbox *tools, tool kind, const world *sim, point at);

#endif
