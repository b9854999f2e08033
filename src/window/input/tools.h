/* The tank's tools: the brush that paints shore, and placing, moving and removing sources. */
#ifndef WINDOW_INPUT_TOOLS_H
#define WINDOW_INPUT_TOOLS_H

#include "window/actions.h"

void tools_choose(app *state, tool chosen);
/* For a pointer that is on the water, with a tool other than TOOL_RIPPLE. */
void tools_press(app *state, pointer *held);
void tools_drag(app *state, pointer *held);
void tools_release(app *state, const pointer *held);

/* For new sources, and all those that are there. */
void tools_set_wavelength(app *state, double wavelength);

action undo_stroke, clear_tank, single_step;

#endif
