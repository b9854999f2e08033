/* Tuning and removing the tank's pieces. The knobs act on the selected piece alone. With none, they
 * act on the newest piece of the tool in hand, or else on the next one that it makes; Frequency
 * then turns all sources, as one motor would. */
#ifndef EDIT_KNOBS_H
#define EDIT_KNOBS_H

#include "toolbox.h"

bool arranging_has_selection(const toolbox *tools, const world *sim);
/* What they act on now, as a heading: "Selected wall", "All sources", "Next lens", or "". */
const char *arranging_subject(const toolbox *tools, const world *sim);
/* Whether the knob does anything now. */
bool arranging_has_knob(const toolbox *tools, const world *sim, knob which);
double arranging_knob(const toolbox *tools, const world *sim, knob which);
void arranging_turn(toolbox *tools, const world *sim, knob which, double number, timeline *events);

/* Whether the heading names one piece that is there. */
bool arranging_can_remove(const toolbox *tools, const world *sim);
/* That piece, or else the newest of all. False if there is none. */
bool arranging_remove(toolbox *tools, const world *sim, timeline *events);

void knobs_give_gaps(piece *wall, const double knobs[KNOB_COUNT]);

#endif
