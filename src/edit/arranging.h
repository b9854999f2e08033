/* Placing, moving and tuning the tank's apparatus. Each function adds the events that it makes, and
 * takes places on the stage. */
#ifndef EDIT_ARRANGING_H
#define EDIT_ARRANGING_H

#include "toolbox.h"

/* Takes hold of the piece that is there, or else makes one with the tool. */
tool_use arranging_press(const toolbox *tools, tool kind, const world *sim, point at,
                         timeline *events);
void arranging_drag(tool_use *use, const world *sim, point at, timeline *events);
/* A click selects a piece, or gives a new one its usual length. Returns a notice, or NULL. */
const char *arranging_release(toolbox *tools, const tool_use *use, const world *sim,
                              timeline *events);
/* Whether this tool would take hold of a piece there. */
bool arranging_can_hold(tool kind, const world *sim, point at);

/* The selected piece, or else the newest. False if there is none. */
bool arranging_remove(toolbox *tools, const world *sim, timeline *events);

/* A knob turns the selected piece, or else the newest of its kind; the frequency then turns all
 * sources, as one motor would. With none of them, it sets what the next will get. */
double arranging_knob(const toolbox *tools, const world *sim, knob which);
void arranging_turn(toolbox *tools, const world *sim, knob which, double number, timeline *events);

#endif
